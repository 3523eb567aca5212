import type { ReactNode } from 'react';
import styled from 'styled-components';
import { readFilm } from '../../../../../domain/embeds';
import { Band } from '~/ui/band';
import { Embedded } from '~/ui/embed';
import { Heading, Lead } from '~/ui/heading';
import { largest } from '~/ui/picture';
import { SampleTag } from '~/ui/sample-tag';
import type { SectionProps } from '../types';

const Stage = styled(Band)`
  --column: 60rem;
  text-align: center;

  h2 {
    text-wrap: balance;
  }

  ${Lead} {
    margin-inline: auto;
  }

  > div > span {
    margin-top: 1rem;
  }

  figure,
  video {
    margin: clamp(2rem, 4vw, 3.25rem) auto 0;
  }

  video {
    width: 100%;
    aspect-ratio: 16 / 9;
    border-radius: var(--radius);
    background: var(--night);
  }
`;

export function FilmSection({
  eyebrow,
  heading,
  text,
  url,
  video,
  image,
  sample,
}: SectionProps<'filmSection'>): ReactNode {
  const embed = readFilm(url);
  if (!embed && !video) return null;
  return (
    <Stage>
      <Heading eyebrow={eyebrow} heading={heading} text={text} />
      <SampleTag when={sample} />
      {embed ? (
        <Embedded kind="film" embed={embed} name={heading} image={image} />
      ) : (
        // eslint-disable-next-line jsx-a11y/media-has-caption -- The field asks for a film without speech.
        <video
          src={video ?? undefined}
          poster={image ? largest(image, 1200) : undefined}
          aria-label={heading}
          preload="none"
          controls
          playsInline
        />
      )}
    </Stage>
  );
}
