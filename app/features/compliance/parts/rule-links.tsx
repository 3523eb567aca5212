import type { ReactNode } from 'react';
import styled from 'styled-components';
import { TABLET } from '~/ui/breakpoints';

const Topic = styled.div`
  display: grid;
  gap: 0.5rem 2rem;
  padding-block: 1.25rem;
  border-top: 1px solid var(--rule);

  a {
    display: block;
    padding-block: 0.6rem;
    text-decoration-color: var(--rule);

    &:hover {
      text-decoration-color: inherit;
    }
  }

  small {
    display: block;
    margin: -0.6rem 0 0.4rem;
    color: var(--muted);
    font-size: var(--size-small);
  }

  ${TABLET} {
    grid-template-columns: 9rem 1fr;
    align-items: baseline;
  }
`;

export interface LinkGroup {
  title: string;
  links: { label: string; href: string; note?: string | null }[];
}

/** Links to rules under their headings. A group with none is left out. */
export function RuleLinks({ groups }: { groups: LinkGroup[] }): ReactNode {
  return (
    <div>
      {groups
        .filter(({ links }) => links[0])
        .map(({ title, links }) => (
          <Topic key={title}>
            <h3>{title}</h3>
            <ul>
              {links.map(({ label, href, note }) => (
                <li key={href}>
                  <a href={href}>{label}</a> {note && <small>{note}</small>}
                </li>
              ))}
            </ul>
          </Topic>
        ))}
    </div>
  );
}
