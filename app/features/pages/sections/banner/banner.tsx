import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Column } from '~/ui/band';
import { Actions, EditorButton } from '~/ui/button';
import { Backdrop } from '~/ui/picture';
import type { SectionProps } from '../types';

const Wide = styled.section`
  position: relative;
  padding-block: calc(1.5 * var(--band-space));
  background: var(--contours), var(--band);

  > img {
    filter: brightness(0.75);
  }

  > div {
    position: relative;
    display: grid;
    justify-items: center;
    text-align: center;
  }

  h2 {
    max-width: 14em;
    font-size: var(--size-title);
    text-wrap: balance;
  }
`;

export function Banner({ heading, button, image }: SectionProps<'banner'>): ReactNode {
  return (
    <Wide data-tone="dark">
      <Backdrop picture={image} sizes="100vw" decorative />
      <Column>
        {heading && <h2>{heading}</h2>}
        <Actions>
          <EditorButton link={button} />
        </Actions>
      </Column>
    </Wide>
  );
}
