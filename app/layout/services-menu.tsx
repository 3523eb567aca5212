import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { BELOW_DESKTOP, DESKTOP } from '~/ui/breakpoints';
import { Eyebrow } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { LinkItems } from './link-items';

const Item = styled.li`
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;

  [open] svg {
    rotate: 180deg;
  }

  details:not([open]) + div {
    display: none;
  }

  ${DESKTOP} {
    /* As tall as the header, so that the pointer reaches the panel without leaving the item. */
    height: var(--header-height);

    details {
      margin-inline: -0.125rem -0.625rem;
    }

    && summary {
      width: 2rem;
    }
  }
`;

const Panel = styled.div`
  display: grid;
  gap: 1.25rem 2.5rem;

  p {
    margin-bottom: 0.375rem;
  }

  a {
    display: block;
    padding-block: 0.6rem;
    text-decoration: none;

    &:hover {
      color: var(--accent);
      text-decoration: underline;
    }
  }

  > ul {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.625rem;

    a {
      padding-inline: 1.125rem;
      border: 1px solid var(--rule);
      border-radius: 2em;
    }
  }

  ${BELOW_DESKTOP} {
    grid-column: 1 / -1;
    padding: 0.5rem 0 1.5rem;
  }

  ${DESKTOP} {
    position: absolute;
    inset: 100% 0 auto;
    grid-template-columns: repeat(4, 1fr);
    max-height: calc(100vh - var(--header-height));
    padding: 2.5rem max(var(--gutter), 50% - var(--column) / 2) 2rem;
    overflow-y: auto;
    border-block: 1px solid var(--rule);
    background: var(--white);
    box-shadow: 0 2rem 3rem -1.5rem rgb(var(--night-rgb) / 35%);

    div a {
      padding-block: 0.4rem;
    }

    > ul {
      padding-top: 1.5rem;
      border-top: 1px solid var(--rule);
    }
  }
`;

/** The header's link to the services, with a button beside it that opens the mega menu. */
export function ServicesMenu({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactNode {
  const { serviceGroups, allServices, navigation } = useSite();
  return (
    <Item>
      {children}
      <details data-menu="hover">
        <summary aria-label={`${label} menu`}>
          <Icon name="chevron-down" />
        </summary>
      </details>
      <Panel>
        {serviceGroups.map(({ title, links }, index) => (
          <div key={index}>
            {title && <Eyebrow>{title}</Eyebrow>}
            <ul>
              <LinkItems links={links} />
            </ul>
          </div>
        ))}
        <ul>
          <LinkItems links={[allServices, ...(navigation.menuLinks ?? [])]} />
        </ul>
      </Panel>
    </Item>
  );
}
