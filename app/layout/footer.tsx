import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { Column } from '~/ui/band';
import { DESKTOP, TABLET } from '~/ui/breakpoints';
import { Eyebrow } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { isComplete } from '~/ui/editor-link';
import { ContactDetails } from './contact-details';
import { LinkItems } from './link-items';
import { Logo } from './logo';
import { SocialLinks } from './social-links';

const Ground = styled.footer`
  padding-top: clamp(3.5rem, 6vw, 5.5rem);
  /* With large text, a hidden tooltip would widen the page. */
  overflow: hidden;
  background: var(--night);
  font-size: 0.9375rem;

  p,
  li {
    color: var(--muted);
  }

  h2 {
    margin-bottom: 0.875rem;
    font-family: inherit;
  }

  li a {
    display: block;
    padding-block: 0.75rem;
    line-height: 1.35;
    text-decoration: none;

    &:hover {
      color: var(--ink);
      text-decoration: underline;
    }

    ${DESKTOP} {
      padding-block: 0.45rem;
    }
  }
`;

const Columns = styled(Column)`
  display: grid;
  gap: 3rem var(--gap);

  > div {
    display: grid;
    gap: 1.25rem;
    align-content: start;
  }

  nav ul {
    columns: 2;
    column-gap: 1.5rem;
  }

  li {
    break-inside: avoid;
  }

  ${TABLET} {
    grid-template-columns: 2fr 3fr;

    > div {
      grid-row: span 2;
    }
  }

  ${DESKTOP} {
    grid-template-columns: 3fr 5fr 2fr;

    > div {
      grid-row: auto;
    }

    nav:last-child ul {
      columns: 1;
    }
  }
`;

const Badges = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0.625rem;

  a {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 2.75rem;
    padding-inline: 0.875rem;
    border: 1px solid var(--edge);
    border-radius: 0.625rem;
    font-size: var(--size-small);
    font-weight: 600;
    text-decoration: none;
  }
`;

const LastLine = styled(Column)`
  margin-top: 3rem;
  padding-block: 1.5rem;
  border-top: 1px solid var(--rule);
  font-size: var(--size-small);

  &,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.75rem;
    align-items: center;
  }

  p {
    margin-right: auto;
  }
`;

export function Footer({ hideMenus }: { hideMenus?: boolean | null }): ReactNode {
  const { navigation, serviceGroups, allServices } = useSite();
  const { footerText, servicesHeading, linksHeading, legalLinks, credit, copyright } = navigation;
  const lists = [
    {
      name: 'Services',
      heading: servicesHeading,
      links: [...serviceGroups.flatMap(({ links }) => links), allServices],
    },
    { name: 'Footer', heading: linksHeading, links: navigation.footerLinks },
  ];
  const badges = [
    { ...navigation.appStore, icon: 'smartphone' as const },
    { ...navigation.playStore, icon: 'play' as const },
  ];

  return (
    <Ground data-tone="dark" data-screen-only>
      <Columns>
        <div>
          <Logo onDark />
          {footerText && <p>{footerText}</p>}
          <ContactDetails />
          <SocialLinks />
          <Badges>
            {badges.filter(isComplete).map(({ label, href, icon }) => (
              <a key={icon} href={href}>
                <Icon name={icon} />
                {label}
              </a>
            ))}
          </Badges>
        </div>
        {!hideMenus &&
          lists.map(({ name, heading, links }) => (
            <nav key={name} aria-label={name}>
              {heading && <Eyebrow as="h2">{heading}</Eyebrow>}
              <ul>
                <LinkItems links={links} />
              </ul>
            </nav>
          ))}
      </Columns>
      <LastLine>
        <p>{copyright}</p>
        <ul>
          <LinkItems links={[...(legalLinks ?? []), credit]} />
        </ul>
      </LastLine>
    </Ground>
  );
}
