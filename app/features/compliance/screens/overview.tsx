import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Result } from '../result.server';

const Summary = styled.nav`
  margin-bottom: 1.75rem;

  a {
    text-decoration: none;
  }

  > div {
    display: flex;
    gap: clamp(0.75rem, 3vw, 2rem);
    margin-bottom: 1.5rem;

    a {
      flex: 1;
      padding-top: 0.75rem;
      border-top: 3px solid var(--verdict);
      font-size: var(--size-small);
      font-weight: 600;
      line-height: 1.3;
    }

    b {
      display: block;
      font: 420 var(--size-title) / 1.1 var(--serif);
    }
  }

  li a {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 0 2rem;
    padding-block: 0.625rem;
    border-top: 1px solid var(--rule);

    &:hover b {
      text-decoration: underline;
    }
  }

  li b {
    font-weight: 600;
  }
`;

/** The answer on one screen: how many rules fall in each group, then what applies and by when. */
export function Overview({ groups, needs }: Pick<Result, 'groups' | 'needs'>): ReactNode {
  return (
    <Summary aria-label="The result in brief">
      <div>
        {groups.map(({ verdict, title, findings }) => (
          <a key={verdict} href={`#${verdict}`} data-group={verdict}>
            <b>{findings.length}</b> {title}
          </a>
        ))}
      </div>
      <ul>
        {needs.map(({ id, title, when }) => (
          <li key={id}>
            <a href={`#${id}`}>
              <b>{title}</b> {when}
            </a>
          </li>
        ))}
      </ul>
    </Summary>
  );
}
