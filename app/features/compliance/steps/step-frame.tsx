import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band } from '~/ui/band';
import { BELOW_DESKTOP } from '~/ui/breakpoints';
import { ArrowLink } from '~/ui/button';
import { Eyebrow } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { WithAside } from '~/ui/with-aside';
import { AnswerList, Panel } from '../parts/answer-list';
import { Colours } from '../parts/colours';
import type { StepPlace } from './place';

const Sheet = styled(Band)`
  padding-top: clamp(0.75rem, 2.5vw, 2.25rem);

  h1 {
    font-size: var(--size-heading);
  }

  [role='alert'] {
    margin-top: 1.5rem;

    li {
      margin-top: 0.75rem;
    }
  }
`;

const Progress = styled.ol`
  display: flex;
  gap: 0.375rem;
  margin: 0.5rem 0 clamp(1.5rem, 4vw, 3rem);

  li {
    flex: 1;
    padding-top: 0.5rem;
    border-top: 4px solid var(--rule);
    color: var(--muted);
    font-size: var(--size-small);

    ${BELOW_DESKTOP} {
      padding: 0;
      font-size: 0;
    }
  }

  [data-reached='true'] {
    border-color: var(--leaf);
    color: var(--ink);
    font-weight: 600;
  }
`;

const SoFar = styled.p`
  margin-bottom: 1.75rem;
  padding-left: 1rem;
  border-left: 3px solid var(--leaf);
`;

/** What every step has around its questions. */
export function StepFrame({
  heading,
  parts,
  place,
  backHref,
  learnt,
  soFar,
  children,
}: StepPlace & { children: ReactNode }): ReactNode {
  return (
    <Sheet>
      <ArrowLink href={backHref}>
        <Icon name="arrow-left" />
        Back
      </ArrowLink>
      <Progress aria-hidden="true">
        {parts.map((part, index) => (
          <li key={part} data-reached={index <= place}>
            {part}
          </li>
        ))}
      </Progress>
      <WithAside>
        <div>
          {learnt.sentences[0] && (
            <SoFar>
              {learnt.colours[0] && (
                <strong>
                  <Colours colours={learnt.colours} />.{' '}
                </strong>
              )}
              {learnt.sentences.join(' ')}
            </SoFar>
          )}
          <Eyebrow>
            Step {place + 1} of {parts.length}
          </Eyebrow>
          <h1>{heading}</h1>
          {children}
        </div>
        {soFar[0] && (
          <Panel>
            <h2>Your answers</h2>
            <AnswerList answers={soFar} />
          </Panel>
        )}
      </WithAside>
    </Sheet>
  );
}
