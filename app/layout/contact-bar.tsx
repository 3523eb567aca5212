import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { TABLET } from '~/ui/breakpoints';
import { ButtonLink } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { isComplete } from '~/ui/editor-link';
import { CallLink } from './call-link';

const Bar = styled.nav`
  position: sticky;
  z-index: 5;
  bottom: 0;
  display: flex;
  gap: 2.75vw;
  padding: 0.5rem 4.5vw;
  background: var(--paper);
  box-shadow: 0 -1px var(--rule);

  /* With large text the padding gives way first, and then the icon moves above the words. */
  && a {
    flex: 1 1 50%;
    flex-wrap: wrap;
    gap: 0 min(0.6em, 2.5vw);
    min-height: 2.75rem;
    padding: 0.25rem 2vw;
    text-align: center;
    overflow-wrap: break-word;
  }

  @media (max-height: 26em) {
    position: static;
  }

  &:not(:has(a)) {
    display: none;
  }

  ${TABLET} {
    display: none;
  }
`;

/** Where the button is left to lead to the form. Staff may have pointed it anywhere else. */
const PLAIN_FORM = /^\/(enquiry|contact)\/?(#.*)?$/;

/** Keeps calling and enquiring under the thumb on a phone. */
export function ContactBar({ enquireHref }: { enquireHref?: string }): ReactNode {
  const { callLabel, enquireButton } = useSite().navigation;
  return (
    <Bar aria-label="Reach us" data-contact-bar data-stays data-screen-only>
      <CallLink label={callLabel} />
      {isComplete(enquireButton) && (
        <ButtonLink
          href={(PLAIN_FORM.test(enquireButton.href) && enquireHref) || enquireButton.href}
        >
          <Icon name="mail" />
          {enquireButton.label}
        </ButtonLink>
      )}
    </Bar>
  );
}
