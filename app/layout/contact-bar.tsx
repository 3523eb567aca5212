import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { TABLET } from '~/ui/breakpoints';
import { ButtonLink } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { isComplete } from '~/ui/site-link';
import { CallLink } from './call-link';

const Bar = styled.nav`
  position: sticky;
  z-index: 5;
  bottom: 0;
  display: flex;
  gap: 0.625rem;
  padding: 0.5rem var(--gutter);
  background: var(--paper);
  box-shadow: 0 -1px var(--rule);

  && a {
    flex: 1;
    min-height: 2.75rem;
  }

  &:empty {
    display: none;
  }

  ${TABLET} {
    display: none;
  }

  @media (max-height: 26em) {
    position: static;
  }
`;

/** Keeps calling and enquiring under the thumb on a phone. */
export function ContactBar(): ReactNode {
  const { callLabel, enquireButton } = useSite().navigation;
  return (
    <Bar aria-label="Reach us" data-screen-only>
      <CallLink label={callLabel} />
      {isComplete(enquireButton) && (
        <ButtonLink href={enquireButton.href}>
          <Icon name="mail" />
          {enquireButton.label}
        </ButtonLink>
      )}
    </Bar>
  );
}
