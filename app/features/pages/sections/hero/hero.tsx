import type { ReactNode } from 'react';
import { CallLink } from '~/layout/call-link';
import { Column } from '~/ui/band';
import { Actions, EditorButton } from '~/ui/button';
import { IconButton } from '~/ui/icon-button';
import { Backdrop } from '~/ui/picture';
import type { SectionProps } from '../types';
import { Shortcuts } from './shortcuts';
import { Controls, Stage, Track } from './styles';

/** The first slide over a still picture. `app/islands/sliders.ts` sets it moving. */
export function Hero({
  slides = [],
  button,
  callLabel,
  image,
  video,
  videoWebm,
  shortcuts,
  opensPage,
}: SectionProps<'hero'>): ReactNode {
  if (slides.length === 0) {
    return <template data-log="There are no slides to show. So the carousel won't be rendered" />;
  }
  const hasVideo = Boolean(video || videoWebm);

  return (
    <>
      <Stage
        data-tone="dark"
        data-slider={slides.length > 1 || hasVideo ? 'hero' : undefined}
        aria-roledescription={slides.length > 1 ? 'carousel' : undefined}
        aria-label="Introduction"
      >
        {/* On a phone the picture is cropped to a slice, so it is needed wider than the screen. */}
        <Backdrop
          picture={image}
          sizes="(max-width: 44em) 680px, 100vw"
          phoneWidth={opensPage ? 1200 : undefined}
          decorative
        />
        {hasVideo && (
          <template>
            <video
              autoPlay
              muted
              loop
              playsInline
              disablePictureInPicture
              aria-hidden="true"
              style={{ objectPosition: image?.focus }}
            >
              {/* MP4 first: it is the one that staff replace. */}
              {video && <source src={video} type="video/mp4" />}
              {videoWebm && <source src={videoWebm} type="video/webm" />}
            </video>
          </template>
        )}
        <Track data-track>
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
          {slides.length > 1 &&
            slides.map((_, index) => (
              <button
                key={index}
                type="button"
                aria-label={`Slide ${index + 1} of ${slides.length}`}
                aria-current={index === 0}
                data-dot
                hidden
              />
            ))}
          <IconButton icon="pause" label="Pause" side="above-end" data-pause hidden />
          <IconButton icon="play" label="Play" side="above-end" data-play hidden />
        </Controls>
      </Stage>
      <Shortcuts shortcuts={shortcuts} />
    </>
  );
}
