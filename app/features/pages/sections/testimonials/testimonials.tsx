import type { ReactNode } from 'react';
import styled from 'styled-components';
import { TESTIMONIALS } from '../../../../../domain/markup';
import { Band } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { Actions } from '~/ui/button';
import { Heading } from '~/ui/heading';
import { IconButton } from '~/ui/icon-button';
import type { SectionProps } from '../types';
import { Quotation } from './quotation';

const { atOnce: AT_ONCE, gap: GAP } = TESTIMONIALS;

/** With more than three it scrolls sideways by itself, until keen-slider takes over. */
const Row = styled.div`
  display: flex;
  flex-direction: column;
  gap: ${GAP}px;
  margin-top: clamp(2rem, 4vw, 3.25rem);

  &[role] {
    flex-direction: row;
    overflow-x: auto;
    scroll-snap-type: x mandatory;
    scrollbar-width: thin;

    > * {
      flex: 0 0 100%;
      scroll-snap-align: start;
    }
  }

  &[data-sliding] {
    gap: 0;
    overflow: hidden;
    scroll-snap-type: none;
    touch-action: pan-y;
  }

  & + div {
    min-height: 2.75rem;
  }

  ${DESKTOP} {
    flex-direction: row;

    && > * {
      flex: 0 0 calc((100% - ${2 * GAP}px) / ${AT_ONCE});
    }
  }
`;

export function Testimonials({
  eyebrow,
  heading,
  quotes,
}: SectionProps<'testimonials'>): ReactNode {
  const many = quotes.length > AT_ONCE;
  if (quotes.length === 0) return null;

  return (
    <Band data-slider={many ? 'testimonials' : undefined}>
      <Heading eyebrow={eyebrow} heading={heading} />
      <Row
        {...(many && {
          'data-track': '',
          role: 'group',
          'aria-label': 'Testimonials',
          tabIndex: 0,
        })}
      >
        {quotes.map((quote) => (
          <Quotation key={quote._id} {...quote} />
        ))}
      </Row>
      {many && (
        <Actions>
          <IconButton icon="arrow-left" label="Previous" data-step="-1" hidden />
          <IconButton icon="arrow-right" label="Next" data-step="1" hidden />
        </Actions>
      )}
    </Band>
  );
}
