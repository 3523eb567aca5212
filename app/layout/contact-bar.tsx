import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { TABLET } from '~/ui/breakpoints';
import { ButtonLink } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { isComplete } from '~/ui/editor-link';
import { CallLink } from './call-link';
import { useWhatsAppHref } from './whatsapp';

/** The outer element keeps the bar's room at the end of the page. */
const Bar = styled.nav`
  min-height: var(--bar-height);

  div {
    position: fixed;
    z-index: 5;
    inset: auto 0 0;
    display: flex;
    gap: 2.75vw;
    padding: 0.5rem 4.5vw;
    background: var(--paper);
    box-shadow: 0 -1px var(--rule);

    @media (max-height: 26em) {
      position: static;
    }
  }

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

  /* A third word would not fit a small phone, and the sign is known to all. */
  && a[aria-label] {
    flex: none;
    width: 52px;
    padding: 0;
    font-size: 19px;

    + a {
      flex-basis: 65%;
    }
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
  const whatsappHref = useWhatsAppHref();
  return (
    <Bar aria-label="Reach us" data-stays data-screen-only>
      <div data-contact-bar>
        <CallLink label={callLabel} />
        {whatsappHref && (
          <ButtonLink href={whatsappHref} aria-label="WhatsApp" $outline>
            <Icon name="whatsapp" />
          </ButtonLink>
        )}
        {isComplete(enquireButton) && (
          <ButtonLink
            href={(PLAIN_FORM.test(enquireButton.href) && enquireHref) || enquireButton.href}
          >
            <Icon name="mail" />
            {enquireButton.label}
          </ButtonLink>
        )}
      </div>
    </Bar>
  );
}
