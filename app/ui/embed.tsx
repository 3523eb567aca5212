import type { ReactNode } from 'react';
import styled from 'styled-components';
import { readFilm, type Embed } from '../../domain/embeds';
import type { PictureData } from '~/content/picture.server';
import { Icon } from './icon';
import { Backdrop } from './picture';

const Figure = styled.figure`
  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--contours), var(--night);

    /* It gives the shape. A long title may make that taller, but never wider. */
    &::before {
      content: '';
      width: 100%;
      aspect-ratio: var(--screen, 16 / 9);
    }

    &::before,
    > * {
      grid-area: 1 / 1;
    }
  }

  &[data-upright] {
    --screen: 9 / 16;
    max-width: 20rem;
  }

  iframe {
    width: 100%;
    height: 100%;
    border: 0;
  }

  figcaption {
    margin-top: 0.75rem;
    color: var(--muted);
    font-size: var(--size-small);
  }
`;

const Cover = styled.a`
  position: relative;
  display: grid;
  gap: 1rem;
  place-content: center;
  justify-items: center;
  padding: 1.5rem;
  border-radius: inherit;
  text-align: center;
  text-decoration: none;

  &:focus-visible {
    outline-offset: -8px;
  }

  && img {
    border-radius: 0;
    filter: brightness(0.45);
  }

  span {
    position: relative;
    max-width: 20em;
    color: var(--ink);
    font: 420 var(--size-subheading) / 1.2 var(--serif);
    text-wrap: balance;
  }

  > span:first-of-type {
    display: grid;
    place-items: center;
    width: 3em;
    height: 3em;
    border-radius: 50%;
    background: var(--fill);
    color: var(--on-fill);
    transition: scale 0.2s;
  }

  &:hover > span:first-of-type {
    scale: 1.08;
  }
`;

const KINDS = {
  film: { icon: 'play', verb: 'Play', elsewhere: 'Watch it on' },
  map: { icon: 'map-pin', verb: 'Show', elsewhere: 'Open it in' },
} as const;

interface EmbeddedProps {
  kind: keyof typeof KINDS;
  embed: Embed;
  /** Written on the cover. */
  title?: string | null;
  /** What a screen reader calls it, when a heading beside it says the same. */
  name?: string | null;
  image?: PictureData | null;
}

/** A link to the provider, which `app/islands/embeds.ts` changes for a frame when it is pressed. */
export function Embedded({ kind, embed, title, name = title, image }: EmbeddedProps): ReactNode {
  const { provider, href, frame, upright } = embed;
  const { icon, verb, elsewhere } = KINDS[kind];
  const action = `${verb} the ${kind}`;
  return (
    <Figure data-upright={upright || undefined}>
      <div data-tone="dark">
        <Cover
          href={href}
          aria-label={name ? `${action}: ${name}` : undefined}
          data-embed={frame}
          data-title={name || `${provider} ${kind}`}
        >
          <Backdrop picture={image} sizes="(min-width: 64em) 960px, 92vw" decorative />
          <span>
            <Icon name={icon} />
          </span>
          <span>{title || action}</span>
        </Cover>
      </div>
      <figcaption>
        Pressing the {kind} loads it from {provider}, which may set cookies.{' '}
        <a href={href}>
          {elsewhere} {provider}
        </a>
      </figcaption>
    </Figure>
  );
}

interface FilmValue {
  url?: string | null;
  title?: string | null;
  image?: PictureData | null;
}

/** A film that staff pasted, or nothing when its address names none. */
export function Film({ value }: { value?: FilmValue | null }): ReactNode {
  const embed = readFilm(value?.url);
  return embed && <Embedded kind="film" embed={embed} title={value?.title} image={value?.image} />;
}
