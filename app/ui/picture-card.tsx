import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { PictureData } from '~/content/prepare.server';
import placeholder from './blog-placeholder.svg';
import { Card } from './card';
import { Picture } from './picture';

const Panel = styled.div`
  position: relative;
  display: grid;
  grid-template-rows: auto 1fr;
  border-radius: var(--radius);
  background: var(--card);

  > img {
    width: 100%;
    aspect-ratio: 370 / 230;
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--rule);
    object-fit: cover;
  }

  > div {
    background: none;
  }

  /* The card's one link covers all of it. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  ${Card} {
    position: static;
  }
`;

interface PictureCardProps {
  image?: PictureData | null;
  /** For a card that leads its list, and is shown larger. */
  wide?: boolean;
  children: ReactNode;
}

/** The frame that blog and project cards share: a 370 by 230 picture over a card with one link. */
export function PictureCard({ image, wide, children }: PictureCardProps): ReactNode {
  return (
    <Panel>
      {image ? (
        <Picture
          picture={image}
          sizes={`(min-width: 64em) ${wide ? 620 : 400}px, (min-width: 44em) 46vw, 92vw`}
          ratio={wide ? 'varies' : 370 / 230}
          decorative
        />
      ) : (
        <img src={placeholder} width={370} height={230} alt="" loading="lazy" />
      )}
      <Card>{children}</Card>
    </Panel>
  );
}
