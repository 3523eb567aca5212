import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Alert } from '~/ui/alert';
import { Band } from '~/ui/band';
import { BELOW_DESKTOP } from '~/ui/breakpoints';
import { Actions, ArrowLink, Button } from '~/ui/button';
import { Eyebrow } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { WithAside } from '~/ui/with-aside';
import type { StepData } from '../step.server';
import { AnswerList } from './answer-list';
import { Question } from './question';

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

const ReadBack = styled.p`
  margin-bottom: 1.75rem;
  padding-left: 1rem;
  border-left: 3px solid var(--leaf);
`;

export function StepPage({
  heading,
  parts,
  place,
  action,
  backHref,
  fields,
  hidden,
  soFar,
  readBack,
}: StepData): ReactNode {
  const errors = fields.filter(({ error }) => error);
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
        {/* A plain form: the browser itself then keeps what was typed when the visitor goes back. */}
        <form action={action}>
          {readBack[0] && <ReadBack>{readBack.join(' ')}</ReadBack>}
          <Eyebrow>
            Step {place + 1} of {parts.length}
          </Eyebrow>
          <h1>{heading}</h1>
          {errors[0] && (
            <Alert>
              <strong>There is a problem</strong>
              <ul>
                {errors.map(({ name, label, error }) => (
                  <li key={name}>
                    <a href={`#${name}`}>{label}</a> {error}
                  </li>
                ))}
              </ul>
            </Alert>
          )}
          {fields.map((field) => (
            <Question key={field.name} {...field} />
          ))}
          {hidden.map(([name, value]) => (
            <input key={name + value} type="hidden" name={name} value={value} />
          ))}
          <Actions>
            <Button>
              Continue
              <Icon name="arrow-right" />
            </Button>
          </Actions>
        </form>
        {soFar[0] && <AnswerList answers={soFar} />}
      </WithAside>
    </Sheet>
  );
}
