import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { Actions, Button } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { OtherWays } from './other-ways';
import { Question } from './question';
import { StepFrame } from './step-frame';
import type { StepData } from './step.server';

export function StepPage({
  action,
  onward,
  fields,
  hidden,
  finish,
  otherwise,
  ...place
}: StepData): ReactNode {
  const errors = fields.filter(({ error }) => error);
  return (
    <StepFrame {...place}>
      {/* A plain form: the browser itself then keeps what was typed when the visitor goes back. */}
      <form action={action}>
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
            {onward}
            <Icon name="arrow-right" />
          </Button>
          {finish && (
            <Button $outline name={finish[0]} value={finish[1]}>
              Show my result now
            </Button>
          )}
        </Actions>
      </form>
      {otherwise[0] && <OtherWays heading="If none of these fits" links={otherwise} />}
    </StepFrame>
  );
}
