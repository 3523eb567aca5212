import { useLocation } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { Column } from '~/ui/band';
import { BELOW_DESKTOP, DESKTOP } from '~/ui/breakpoints';
import { ButtonLink } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { IconButton } from '~/ui/icon-button';
import { isComplete } from '~/ui/editor-link';
import { Logo } from './logo';
import { ServicesMenu } from './services-menu';

const Bar = styled.header`
  --ring: transparent;
  position: sticky;
  z-index: 10;
  top: 0;
  background: var(--paper);
  box-shadow: 0 1px var(--rule);

  > div {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    min-height: var(--header-height);
  }

  summary {
    display: grid;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;

    &::-webkit-details-marker {
      display: none;
    }
  }

  /* Zoomed in, or on a phone held sideways, a fixed header would take too much of the screen. */
  @media (max-height: 26em) {
    position: relative;
  }
`;

const Toggle = styled.details`
  margin-right: -0.5rem;
  font-size: 1.3rem;

  &[open] svg:first-of-type,
  &:not([open]) svg:last-of-type {
    display: none;
  }

  ${DESKTOP} {
    display: none;
  }
`;

/** One list serves as the desktop bar and as the phone menu. */
const Menu = styled.nav`
  font-weight: 500;

  > ul > li > a {
    display: flex;
    align-items: center;
    min-height: 2.75rem;
    text-decoration: none;

    &:hover,
    &[aria-current] {
      text-decoration: underline;
      text-decoration-color: var(--leaf);
      text-decoration-thickness: 2px;
      text-underline-offset: 0.45em;
    }
  }

  ${BELOW_DESKTOP} {
    position: absolute;
    inset: 100% 0 auto;
    height: calc(100vh - var(--header-height));
    height: calc(100dvh - var(--header-height));
    padding: 0.5rem var(--gutter) 2rem;
    overflow-y: auto;
    overscroll-behavior: contain;
    background: var(--paper);

    details:not([open]) + & {
      display: none;
    }

    > ul > li {
      border-bottom: 1px solid var(--rule);
    }

    > ul > li > a {
      min-height: 3.75rem;
      font: 420 1.5rem var(--serif);
    }
  }

  ${DESKTOP} {
    font-size: 0.9375rem;

    &,
    > ul {
      display: flex;
      gap: clamp(1rem, 2.2vw, 2rem);
      align-items: center;
    }

    /* Too many links take a second row, with every word whole. */
    > ul {
      flex-wrap: wrap;
      row-gap: 0;
      justify-content: flex-end;
    }
  }
`;

const Extras = styled.div`
  display: flex;
  gap: 1rem;
  align-items: center;

  > a {
    flex: auto;
    min-height: 2.875rem;
    white-space: nowrap;
  }

  ${BELOW_DESKTOP} {
    --ring: var(--edge);
    flex-direction: row-reverse;
    margin-top: 1.75rem;
  }
`;

function Menus(): ReactNode {
  const { navigation, searchHref } = useSite();
  const { headerLinks, headerButton } = navigation;
  const { pathname } = useLocation();
  const here = pathname === '/' ? '/home' : pathname;

  return (
    <>
      <Toggle data-menu>
        <summary aria-label="Menu">
          <Icon name="menu" />
          <Icon name="x" />
        </summary>
      </Toggle>
      <Menu aria-label="Main">
        <ul>
          {headerLinks?.filter(isComplete).map(({ label, href, showsServices }, index) => {
            const link = (
              <a href={href} aria-current={href === here || href === pathname ? 'page' : undefined}>
                {label}
              </a>
            );
            return showsServices ? (
              <ServicesMenu key={index} label={label}>
                {link}
              </ServicesMenu>
            ) : (
              <li key={index}>{link}</li>
            );
          })}
        </ul>
        <Extras>
          {searchHref && (
            <IconButton icon="search" label="Search" href={searchHref} side="below-end" />
          )}
          {isComplete(headerButton) && (
            <ButtonLink href={headerButton.href}>{headerButton.label}</ButtonLink>
          )}
        </Extras>
      </Menu>
    </>
  );
}

export function Header({ hideMenus }: { hideMenus?: boolean | null }): ReactNode {
  return (
    <Bar data-stays data-screen-only>
      <Column>
        <Logo />
        {!hideMenus && <Menus />}
      </Column>
    </Bar>
  );
}
