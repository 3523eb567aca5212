import type { KeenSliderOptions } from 'keen-slider';
import { useEffect, useState, type ReactNode } from 'react';
import { CallLink } from '~/layout/call-link';
import { Column } from '~/ui/band';
import { Actions, EditorButton } from '~/ui/button';
import { IconButton } from '~/ui/icon-button';
import { Backdrop } from '~/ui/picture';
import { REDUCED_MOTION, useMedia } from '~/ui/use-media';
import { useSlider } from '~/ui/use-slider';
import type { SectionProps } from '../types';
import { HeroVideo, savesData } from './hero-video';
import { Controls, Stage, Track } from './styles';
import { useAutoplay, usePageVisible } from './use-autoplay';

const CAROUSEL: KeenSliderOptions = {
  loop: true,
  drag: false,
  slides: { perView: 1, origin: 'center' },
  defaultAnimation: { duration: 3000 },
};

export function Hero({
  slides = [],
  button,
  callLabel,
  image,
  video,
  videoWebm,
  opensPage,
}: SectionProps<'hero'>): ReactNode {
  const { track, slider, current } = useSlider<HTMLDivElement>(slides.length, CAROUSEL);
  const [paused, setPaused] = useState(false);
  const moves = useMedia(REDUCED_MOTION) === false;
  const playing = usePageVisible() && moves && !paused;
  const showsVideo = moves && Boolean(video || videoWebm) && !savesData();
  useAutoplay(slider, playing);

  const empty = slides.length === 0;
  useEffect(() => {
    if (empty) console.log("There are no slides to show. So the carousel won't be rendered");
  }, [empty]);
  if (empty) return null;

  return (
    <Stage
      data-tone="dark"
      aria-roledescription={slides.length > 1 ? 'carousel' : undefined}
      aria-label="Introduction"
    >
      {/* On a phone the picture is cropped to a slice, so it is needed wider than the screen. */}
      <Backdrop
        picture={image}
        sizes="(max-width: 44em) 680px, 100vw"
        eager={opensPage}
        decorative
      />
      {showsVideo && (
        <HeroVideo
          key={video}
          mp4={video}
          webm={videoWebm}
          focus={image?.focus}
          playing={playing}
        />
      )}
      <Track ref={track}>
        {slides.map(({ heading, tagline }, index) => {
          const Tag = opensPage && index === 0 ? 'h1' : 'h2';
          return (
            <div key={index}>
              <Column>
                {heading && <Tag>{heading}</Tag>}
                {tagline && <p>{tagline}</p>}
              </Column>
            </div>
          );
        })}
      </Track>
      <Column>
        <Actions>
          <EditorButton link={button} />
          <CallLink label={callLabel} />
        </Actions>
      </Column>
      <Controls data-screen-only>
        {slider &&
          slides.map((_, index) => (
            <button
              key={index}
              type="button"
              aria-label={`Slide ${index + 1} of ${slides.length}`}
              aria-current={index === current}
              onClick={() => slider.moveToIdx(index, false, { duration: moves ? 700 : 0 })}
            />
          ))}
        {moves && (slides.length > 1 || showsVideo) && (
          <IconButton
            icon={paused ? 'play' : 'pause'}
            label={paused ? 'Play' : 'Pause'}
            side="above-end"
            onClick={() => setPaused(!paused)}
          />
        )}
      </Controls>
    </Stage>
  );
}
