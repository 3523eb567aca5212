import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { ListedAnswer } from '../../../../domain/compliance/answers';

const Panel = styled.div`
  padding: 1.5rem;
  border-radius: var(--radius);
  background: var(--card);

  h2 {
    margin-bottom: 1rem;
    font-size: var(--size-subheading);
  }

  dl {
    font-size: var(--size-small);
  }

  dl div {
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

  dd a {
    position: absolute;
    top: 0;
    right: 0;
    color: var(--accent);
    line-height: 2.75rem;
  }

  @media print {
    padding: 0;
    break-inside: avoid;

    dl {
      columns: 3;
    }

    dl div {
      padding: 0.2rem 0;
      break-inside: avoid;
    }
  }
`;

interface AnswerListProps {
  /** One with an `href` can be changed there. */
  answers: (ListedAnswer & { href?: string })[];
  children?: ReactNode;
}

export function AnswerList({ answers, children }: AnswerListProps): ReactNode {
  return (
    <Panel id="answers">
      <h2>Your answers</h2>
      <dl>
        {answers.map(({ title, answer, href }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>
              {answer}
              {href && (
                <a href={href} aria-label={`Change: ${title}`} data-screen-only>
                  Change
                </a>
              )}
            </dd>
          </div>
        ))}
      </dl>
      {children}
    </Panel>
  );
}
