import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Styled } from '~/ui/styled';
import type { ListedAnswer } from './listed-answers';

export const Panel: Styled<'div'> = styled.div`
  padding: 1.25rem clamp(1rem, 2vw, 1.5rem);
  border-radius: var(--radius);
  background: var(--card);

  > h2 {
    margin-bottom: 1rem;
    font-size: var(--size-subheading);
  }
`;

const Rows = styled.dl`
  font-size: var(--size-small);

  div {
    position: relative;
    padding: 0.5rem 4rem 0.5rem 0;
    border-top: 1px solid var(--rule);
  }

  dt {
    color: var(--muted);
  }

  dd {
    font-weight: 550;
  }

  a {
    position: absolute;
    top: 0;
    right: 0;
    color: var(--accent);
    line-height: 2.75rem;
  }
`;

export function AnswerList({ answers }: { answers: ListedAnswer[] }): ReactNode {
  return (
    <Rows>
      {answers.map(({ title, answer, href, isFromTrade }) => (
        <div key={title}>
          <dt>
            {title}
            {isFromTrade && ', going by your trade'}
          </dt>
          <dd>
            {answer}
            <a href={href} aria-label={`Change: ${title}`}>
              Change
            </a>
          </dd>
        </div>
      ))}
    </Rows>
  );
}
