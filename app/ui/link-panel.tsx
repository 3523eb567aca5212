import type { ReactNode } from 'react';
import styled from 'styled-components';
import { isComplete, type EditorLink } from './editor-link';

const Panel = styled.div`
  padding: 1.5rem 1.5rem 0.75rem;
  border-radius: var(--radius);
  background: var(--card);

  & + & {
    margin-top: 1.25rem;
  }

  h2 {
    margin-bottom: 1rem;
    font-size: var(--size-subheading);
  }

  a {
    display: block;
    padding-block: 0.75rem;
    border-top: 1px solid var(--rule);
    color: var(--accent);
    font-weight: 550;
    line-height: 1.4;
    text-decoration: none;

    &:hover {
      text-decoration: underline;
    }
  }
`;

/** A short list of links beside a text, or nothing when there are none. */
export function LinkPanel({
  heading,
  links,
}: {
  heading: string;
  links: EditorLink[] | null;
}): ReactNode {
  const complete = links?.filter(isComplete);
  return (
    complete?.[0] && (
      <Panel>
        <h2>{heading}</h2>
        <ul>
          {complete.map(({ label, href }, place) => (
            <li key={place}>
              <a href={href}>{label}</a>
            </li>
          ))}
        </ul>
      </Panel>
    )
  );
}
