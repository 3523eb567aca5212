import type { KeenSliderOptions } from 'keen-slider';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { Band } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { Actions } from '~/ui/button';
import { Heading } from '~/ui/heading';
import { IconButton } from '~/ui/icon-button';
import { REDUCED_MOTION, useMedia } from '~/ui/use-media';
import { useSlider } from '~/ui/use-slider';
import type { SectionProps } from '../types';
import { Quotation } from './quotation';

const AT_ONCE = 3;
const GAP = 20;
const SLIDER: KeenSliderOptions = {
  loop: true,
  slides: { perView: 1, spacing: GAP },
  breakpoints: { '(min-width: 64em)': { slides: { perView: AT_ONCE, spacing: GAP } } },
};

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
  const { brand } = useSite().settings;
  const many = quotes.length > AT_ONCE;
  const { track, slider } = useSlider<HTMLDivElement>(many ? quotes.length : 0, SLIDER);
  const duration = useMedia(REDUCED_MOTION) ? 0 : 500;
  const move = (by: number) =>
    slider?.moveToIdx((slider.animator.targetIdx ?? slider.track.details.abs) + by, true, {
      duration,
    });
  if (quotes.length === 0) return null;

  return (
    <Band>
      <Heading eyebrow={eyebrow} heading={heading?.split('{brand}').join(brand || 'us')} />
      <Row
        ref={track}
        data-sliding={slider && ''}
        {...(many && {
          role: 'group',
          'aria-label': 'Testimonials',
          tabIndex: slider ? undefined : 0,
        })}
      >
        {quotes.map((quote) => (
          <Quotation key={quote._id} {...quote} />
        ))}
      </Row>
      {many && (
        <Actions>
          <div>
            {slider && <IconButton icon="arrow-left" label="Previous" onClick={() => move(-1)} />}
          </div>
          <div>
            {slider && <IconButton icon="arrow-right" label="Next" onClick={() => move(1)} />}
          </div>
        </Actions>
      )}
    </Band>
  );
}
