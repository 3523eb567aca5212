/** The island behind the hero and the testimonials. Each is a whole section without it. */
import KeenSlider, { type KeenSliderInstance, type KeenSliderOptions } from 'keen-slider';
import { all } from './dom';
import { TESTIMONIALS } from '../../domain/markup';

const REST_MS = 5000;
const MOVE_MS = 3000;

const stillness = matchMedia('(prefers-reduced-motion: reduce)');
const duration = (ms: number): { duration: number } => ({ duration: stillness.matches ? 0 : ms });

function slide(section: HTMLElement, options: KeenSliderOptions): KeenSliderInstance | undefined {
  const [track] = all('[data-track]', section);
  const slides = all('[data-track] > *', section);
  if (!track || slides.length < 2) return undefined;
  track.dataset.sliding = '';
  track.removeAttribute('tabindex');
  track.scrollLeft = 0;
  return new KeenSlider(track, { loop: true, selector: slides, ...options });
}

/** The hero's video, which costs nothing until it is put in the page. */
function videoOf(section: HTMLElement): { video: HTMLVideoElement; place: Element } | undefined {
  const savesData = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  const place = section.querySelector('template');
  const video = place?.content.querySelector('video');
  return !savesData && place && video ? { video, place } : undefined;
}

function startHero(section: HTMLElement): void {
  const dots = all('[data-dot]', section);
  const [pause, play] = all('[data-pause], [data-play]', section) as [HTMLElement, HTMLElement];
  const { video, place } = videoOf(section) ?? {};
  let paused = false;
  let timer: ReturnType<typeof setTimeout>;

  const isPlaying = (): boolean =>
    !paused && !stillness.matches && section.isConnected && document.visibilityState === 'visible';
  const hold = (): void => clearTimeout(timer);
  const rest = (): void => {
    hold();
    if (isPlaying()) timer = setTimeout(() => slider?.next(), REST_MS);
  };
  const slider = slide(section, {
    drag: false,
    slides: { perView: 1, origin: 'center' },
    defaultAnimation: { duration: MOVE_MS },
    animationStarted: hold,
    animationEnded: rest,
    // A resize cuts a move short.
    animationStopped: rest,
    slideChanged: ({ track }) =>
      dots.forEach((dot, index) =>
        dot.setAttribute('aria-current', `${index === track.details.rel}`),
      ),
  });

  function update(): void {
    const moves = !stillness.matches && Boolean(slider ?? video);
    pause.hidden = !moves || paused;
    play.hidden = !moves || !paused;
    if (!slider?.animator.active) rest();
    if (!video || !isPlaying()) return video?.pause();
    if (!video.isConnected) place?.after(video);
    video.muted = true;
    video.play().catch(() => {});
  }

  dots.forEach((dot, index) => {
    dot.hidden = false;
    dot.onclick = () => slider?.moveToIdx(index, false, duration(700));
  });
  pause.onclick = play.onclick = () => {
    paused = !paused;
    update();
    (paused ? play : pause).querySelector('button')?.focus();
  };
  video?.addEventListener('playing', () => (video.dataset.started = ''));
  stillness.addEventListener('change', update);
  document.addEventListener('visibilitychange', update);
  update();
}

function startTestimonials(section: HTMLElement): void {
  const { atOnce, gap: spacing } = TESTIMONIALS;
  const slider = slide(section, {
    slides: { perView: 1, spacing },
    breakpoints: { '(min-width: 64em)': { slides: { perView: atOnce, spacing } } },
  });
  for (const arrow of all('[data-step]', section)) {
    arrow.hidden = false;
    arrow.onclick = () => {
      const from = slider?.animator.targetIdx ?? slider?.track.details.abs ?? 0;
      slider?.moveToIdx(from + Number(arrow.dataset.step), true, duration(500));
    };
  }
}

export function startSlider(section: HTMLElement): void {
  if (section.dataset.slider === 'hero') startHero(section);
  else startTestimonials(section);
}
