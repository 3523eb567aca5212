import type { ReactNode } from 'react';
import styled from 'styled-components';
import { showColours } from '../../../../domain/compliance/standing';
import type { Category } from '../../../../domain/compliance/trades';

/** These are CPCB's colours, and so do not follow the firm's. */
const Named = styled.span`
  i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-right: 0.15em;
    border: 1px solid var(--edge);
    border-radius: 50%;
    background: #fff;
    print-color-adjust: exact;

    &:last-of-type {
      margin-right: 0.35em;
    }
  }

  [data-colour='red'] {
    background: #d93a2b;
  }

  [data-colour='orange'] {
    background: #f08c1a;
  }

  [data-colour='green'] {
    background: #3fa34d;
  }

  [data-colour='blue'] {
    background: #2f7fd6;
  }
`;

/** One or more categories by name, each with its spot of colour. */
export function Colours({ colours }: { colours: Category[] }): ReactNode {
  return (
    <Named>
      {colours.map((colour) => (
        <i key={colour} data-colour={colour} />
      ))}
      {showColours(colours)}
    </Named>
  );
}
