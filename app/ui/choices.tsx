import { useId, type ReactNode, type SelectHTMLAttributes } from 'react';
import styled, { css, type RuleSet } from 'styled-components';
import { TABLET } from './breakpoints';
import { FieldRow, Labelled, type FieldProps, type Labels } from './field';
import type { Styled } from './styled';

/** The frame of one answer among several, whether it is ticked or is a link. */
export const answerBox: RuleSet = css`
  padding: 0.625rem 1rem;
  border: 1px solid var(--rule);
  border-radius: 0.75rem;
  background: var(--card);
  line-height: 1.35;

  &:hover {
    border-color: var(--leaf);
  }

  small {
    display: block;
    color: var(--muted);
    font-weight: 400;
  }
`;

/** A radio button or a box to tick, inside its label. */
export const Option: Styled<'label'> = styled.label`
  ${answerBox}
  display: flex;
  gap: 0.875rem;
  align-items: center;
  min-height: 3.25rem;
  font-weight: 500;
  cursor: pointer;

  &:has(:checked) {
    border-color: var(--leaf);
    background: var(--wash);
    box-shadow: inset 0 0 0 1px var(--leaf);
  }

  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
    accent-color: var(--leaf);
  }
`;

/** Options in a column, or in two where there is room. */
export const Options: Styled<'div'> = styled.div`
  display: grid;
  gap: 0.5rem;
  width: 100%;
  margin-block: 0.25rem;
  font-size: 1rem;
  overflow-wrap: anywhere;

  input {
    scroll-margin-top: 4rem;
  }

  ${Option}:has([aria-invalid='true']) {
    border-color: var(--danger);
  }

  ${TABLET} {
    grid-template-columns: 1fr 1fr;

    > :only-child {
      grid-column: span 2;
    }
  }
`;

export interface Choice {
  value: string;
  label: string;
}

type SelectProps = SelectHTMLAttributes<HTMLSelectElement> &
  Labels & {
    /** They follow any options that are given as children. */
    choices?: Choice[];
  };

/** As `Field`, for a drop-down list. */
export function Select({
  label,
  optional,
  error,
  hint,
  className,
  choices = [],
  children,
  ...select
}: SelectProps): ReactNode {
  const id = useId();
  return (
    <Labelled {...{ id, label, optional, error, hint, className }}>
      <select
        id={id}
        aria-invalid={Boolean(error) || undefined}
        aria-describedby={`${id}error ${id}hint`}
        {...select}
      >
        {children}
        {choices.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

/** More than this many to choose one from are a drop-down list. */
const MAX_BUTTONS = 8;

interface ChoicesProps extends Pick<
  FieldProps,
  'name' | 'label' | 'optional' | 'required' | 'error' | 'hint' | 'className'
> {
  /** `tick` is one box, which has the label as its own. */
  kind: 'choice' | 'ticks' | 'tick';
  choices: readonly string[];
  chosen: string[];
}

/** As `Field`, for an answer that is chosen. The first control's id leads to its error and hint. */
export function Choices({
  kind,
  choices,
  chosen,
  label,
  optional,
  required,
  error,
  hint,
  className,
  name,
}: ChoicesProps): ReactNode {
  const id = useId();
  const words = (
    <>
      {label}
      {optional && <i> (optional)</i>}
    </>
  );
  const control = {
    name,
    // A browser would ask for every box to be ticked.
    required: required && kind !== 'ticks',
    'aria-invalid': Boolean(error) || undefined,
    'aria-describedby': `${id}error ${id}hint`,
  };
  const errorPlace = <strong id={`${id}error`}>{error}</strong>;
  const hintPlace = <small id={`${id}hint`}>{hint}</small>;

  if (kind === 'choice' && choices.length > MAX_BUTTONS) {
    return (
      <Select
        {...{ name, label, optional, required, error, hint, className }}
        defaultValue={chosen[0]}
        choices={choices.map((choice) => ({ value: choice, label: choice }))}
      >
        <option value="">Choose one</option>
      </Select>
    );
  }
  const group = {
    role: kind === 'choice' ? 'radiogroup' : 'group',
    'aria-labelledby': `${id}label`,
  };
  return (
    <FieldRow className={className} {...(kind !== 'tick' && group)}>
      {kind !== 'tick' && <b id={`${id}label`}>{words}</b>}
      {errorPlace}
      <Options>
        {choices.map((choice, place) => (
          <Option key={choice}>
            <input
              id={place === 0 ? id : undefined}
              type={kind === 'choice' ? 'radio' : 'checkbox'}
              value={choice}
              defaultChecked={chosen.includes(choice)}
              {...control}
            />
            <span>{kind === 'tick' ? words : choice}</span>
          </Option>
        ))}
      </Options>
      {hintPlace}
    </FieldRow>
  );
}
