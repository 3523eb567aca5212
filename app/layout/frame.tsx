import { useMatches } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ButtonLink } from '~/ui/button';
import { ContactBar } from './contact-bar';
import { Footer } from './footer';
import { Header } from './header';
import { RouteAnnouncer } from './route-announcer';

const SkipLink = styled(ButtonLink)`
  position: fixed;
  z-index: 20;
  top: 0.5rem;
  left: 0.5rem;

  &:not(:focus) {
    translate: 0 -150%;
  }
`;

interface Match {
  handle?: { ownFrame?: boolean };
  data?: { page?: { standalone?: boolean | null } };
}

/**
 * The header, main landmark and footer. A page's `standalone` switch leaves only the main
 * landmark, and a route with `handle = { ownFrame: true }` brings its own of all three.
 */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const matches = useMatches() as Match[];
  const ownFrame = matches.some(({ handle }) => handle?.ownFrame);
  const framed = !ownFrame && !matches.some(({ data }) => data?.page?.standalone);
  return (
    <>
      {framed && (
        <>
          <SkipLink as="a" href="#main" data-screen-only>
            Skip to content
          </SkipLink>
          <Header />
        </>
      )}
      {ownFrame ? (
        children
      ) : (
        <main id="main" tabIndex={-1}>
          {children}
        </main>
      )}
      {framed && (
        <>
          <Footer />
          <ContactBar />
        </>
      )}
      <RouteAnnouncer />
    </>
  );
}
