import { on } from './dom';

/** A film or a map is a link until it is pressed, so that nobody else hears of the visit. */
export function watchEmbeds(): void {
  on('click', '[data-embed]', (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const frame = Object.assign(document.createElement('iframe'), {
      src: link.dataset.embed,
      title: link.dataset.title,
      allow: 'autoplay; encrypted-media; fullscreen; picture-in-picture',
    });
    link.replaceWith(frame);
    frame.focus();
  });
}
