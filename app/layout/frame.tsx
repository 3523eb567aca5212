import { useMatches } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ButtonLink } from '~/ui/button';
import { ContactBar } from './contact-bar';
import { Footer } from './footer';
import { Header } from './header';

const SkipLink = styled(ButtonLink)`
  position: fixed;
  z-index: 20;
  top: 0.5rem;
  left: 0.5rem;
  scroll-margin-top: -100vh;

  &:not(:focus) {
    translate: 0 -150%;
  }
`;

/** What a loader may say of the frame, as `frame` in its data. */
export interface Framing {
  /** Leaves out the header and footer. */
  standalone?: boolean | null;
  /** Where the phone's Enquire button leads from here: the page's own form, or one filled in. */
  enquireHref?: string;
}

/** What surrounds a public page: the header, main landmark and footer. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const data = useMatches().at(-1)?.data as { frame?: Framing } | undefined;
  const main = (
    <main id="main" tabIndex={-1}>
      {children}
    </main>
  );
  if (data?.frame?.standalone) return main;
  return (
    <>
      <SkipLink href="#main" data-screen-only>
        Skip to content
      </SkipLink>
      <Header />
      {main}
      <Footer />
      <ContactBar enquireHref={data?.frame?.enquireHref} />
    </>
  );
}
