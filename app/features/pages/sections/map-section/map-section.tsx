import type { ReactNode } from 'react';
import styled from 'styled-components';
import { readMap } from '../../../../../domain/embeds';
import { Band } from '~/ui/band';
import { DESKTOP, TABLET } from '~/ui/breakpoints';
import { Embedded } from '~/ui/embed';
import { Heading } from '~/ui/heading';
import { SampleTag } from '~/ui/sample-tag';
import type { SectionProps } from '../types';

const Layout = styled.div`
  --screen: 1;
  display: grid;
  gap: 2rem var(--gap);
  align-items: center;

  > div {
    display: grid;
    gap: 1.25rem;
  }

  address {
    padding-left: 1.25rem;
    border-left: 2px solid var(--accent);
    font: 420 1.3125rem / 1.4 var(--serif);
    white-space: pre-line;
  }

  ${TABLET} {
    --screen: 16 / 10;
  }

  ${DESKTOP} {
    grid-template-columns: 8fr 5fr;

    figure {
      order: -1;
    }
  }
`;

export function MapSection({
  eyebrow,
  heading,
  text,
  address,
  url,
  sample,
}: SectionProps<'mapSection'>): ReactNode {
  const embed = readMap(url, address);
  if (!embed) return null;
  return (
    <Band>
      <Layout>
        <div>
          <Heading eyebrow={eyebrow} heading={heading} text={text} />
          {address && <address>{address}</address>}
          <SampleTag when={sample} />
        </div>
        <Embedded kind="map" embed={embed} name={heading} />
      </Layout>
    </Band>
  );
}
