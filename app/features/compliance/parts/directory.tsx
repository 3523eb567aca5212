import type { ReactNode } from 'react';
import styled from 'styled-components';
import { DESKTOP, TABLET } from '~/ui/breakpoints';
import { ROW_LINK } from '~/ui/row-link';

const List = styled.ul`
  display: grid;
  column-gap: 2.5rem;

  li {
    position: relative;
    padding-block: 0.625rem;
    border-top: 1px solid var(--rule);
    line-height: 1.4;
  }

  a {
    ${ROW_LINK}
    font-weight: 550;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: var(--size-small);
  }

  ${TABLET} {
    grid-template-columns: 1fr 1fr;
  }

  ${DESKTOP} {
    grid-template-columns: repeat(3, 1fr);
  }
`;

interface DirectoryProps {
  entries: { label: string; href: string; note: ReactNode }[];
}

/** A long list of pages, each with a line about it. */
export function Directory({ entries }: DirectoryProps): ReactNode {
  return (
    <List>
      {entries.map(({ label, href, note }) => (
        <li key={href}>
          <a href={href}>{label}</a> <small>{note}</small>
        </li>
      ))}
    </List>
  );
}
