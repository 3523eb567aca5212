import { useMatches } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ButtonLink } from '~/ui/button';
import { ContactBar } from './contact-bar';
import { Footer } from './footer';
import { Header } from './header';
import { NoticeBar } from './notice-bar';
import { usePageFact } from './page-facts';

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
  /** Leaves out their menus, and keeps the logo and the contact details. */
  hideMenus?: boolean | null;
  /** Leaves out the footer's menus alone, below a page that should stay short. */
  briefFooter?: boolean;
  /** Where the phone's Enquire button leads from here: the page's own form, or one filled in. */
  enquireHref?: string;
}

/** What surrounds a public page: the header, main landmark and footer. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const data = useMatches().at(-1)?.data as { frame?: Framing } | undefined;
  const { standalone, hideMenus, briefFooter, enquireHref } = data?.frame ?? {};
  const main = (
    <>
      <NoticeBar />
      <main id="main" tabIndex={-1} lang={usePageFact('language')}>
        {children}
      </main>
    </>
  );
  if (standalone) return main;
  return (
    <>
      <SkipLink href="#main" data-screen-only>
        Skip to content
      </SkipLink>
      <Header hideMenus={hideMenus} />
      {main}
      <Footer hideMenus={hideMenus || briefFooter} />
      <ContactBar enquireHref={enquireHref} />
    </>
  );
}
