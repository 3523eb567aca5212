import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Card } from '~/ui/card';
import { SampleTag } from '~/ui/sample-tag';
import type { SectionProps } from '../types';

const Figure = styled(Card)`
  &::before {
    content: '“';
    content: '“' / '';
    height: 2.25rem;
    color: var(--accent);
    font: 4.5rem / 1 var(--serif);
  }

  h3 {
    color: var(--accent);
    font: 600 1rem / 1.4 var(--sans);
    letter-spacing: 0;
  }

  blockquote {
    margin-bottom: 1.25rem;
    font: 420 clamp(1.1875rem, 1.6vw, 1.4375rem) / 1.38 var(--serif);
  }

  figcaption {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    margin-top: auto;
    padding-top: 1.25rem;
    border-top: 1px solid var(--rule);
    color: var(--muted);
    line-height: 1.4;
  }

  strong {
    display: block;
    color: var(--ink);
    font-weight: 600;
  }
`;

type Quote = SectionProps<'testimonials'>['quotes'][number];

export function Quotation({ subject, text, author, designation, sample }: Quote): ReactNode {
  return (
    <Figure as="figure">
      {subject && <h3>{subject}</h3>}
      <blockquote>{text}</blockquote>
      <figcaption>
        <span>
          <strong>{author}</strong> {designation}
        </span>
        <SampleTag when={sample} />
      </figcaption>
    </Figure>
  );
}
