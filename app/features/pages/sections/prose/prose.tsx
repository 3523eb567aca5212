import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band, Sides } from '~/ui/band';
import { RichText } from '~/ui/rich-text';
import type { SectionProps } from '../types';

const Centred = styled.div`
  display: grid;
  /* The text's own width, which a table or a film alone would not fill. */
  grid-template-columns: minmax(0, calc(36 * var(--size-lead)));
  justify-content: center;
`;

export function Prose({ heading, body }: SectionProps<'prose'>): ReactNode {
  const Layout = heading ? Sides : Centred;
  return (
    <Band>
      <Layout>
        {heading && <h2>{heading}</h2>}
        <RichText value={body} />
      </Layout>
    </Band>
  );
}
