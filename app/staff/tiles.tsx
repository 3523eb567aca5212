import type { ReactNode } from 'react';
import styled from 'styled-components';

const List = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: 1rem 1.5rem;
  margin: 0;

  div {
    display: grid;
    flex: 1 0 min(7rem, 40%);
    align-content: space-between;
  }

  dt {
    color: var(--muted);
    font-size: var(--size-small);
  }

  dd {
    margin: 0;
    font: 420 var(--figure, 1.625rem) / 1.2 var(--serif);
    white-space: nowrap;
  }
`;

/** Figures side by side, each under its label. */
export function Tiles({ of }: { of: Record<string, string> }): ReactNode {
  return (
    <List>
      {Object.entries(of).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </List>
  );
}
