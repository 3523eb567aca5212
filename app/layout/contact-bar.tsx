import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { TABLET } from '~/ui/breakpoints';
import { ButtonLink } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { isComplete } from '~/ui/site-link';
import { CallLink } from './call-link';

/** The outer element keeps the bar's room at the end of the page. */
const Bar = styled.nav`
  height: 3.75rem;

  div {
    position: fixed;
    z-index: 5;
    inset: auto 0 0;
    display: flex;
    gap: 0.625rem;
    padding: 0.5rem var(--gutter);
    background: var(--paper);
    box-shadow: 0 -1px var(--rule);

    @media (max-height: 26em) {
      position: static;
    }
  }

  && a {
    flex: 1;
    min-height: 2.75rem;
  }

  &:not(:has(a)) {
    display: none;
  }

  ${TABLET} {
    display: none;
  }
`;

/** Keeps calling and enquiring under the thumb on a phone. */
export function ContactBar(): ReactNode {
  const { callLabel, enquireButton } = useSite().navigation;
  return (
    <Bar aria-label="Reach us" data-screen-only>
      <div>
        <CallLink label={callLabel} />
        {isComplete(enquireButton) && (
          <ButtonLink href={enquireButton.href}>
            <Icon name="mail" />
            {enquireButton.label}
          </ButtonLink>
        )}
      </div>
    </Bar>
  );
}
