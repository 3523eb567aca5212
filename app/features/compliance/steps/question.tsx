import type { ReactNode } from 'react';
import styled from 'styled-components';
import { TABLET } from '~/ui/breakpoints';
import { Option } from '~/ui/choices';
import { Note } from '~/ui/heading';
import type { Styled } from '~/ui/styled';
import type { QuestionField } from './question-fields';

const Group = styled.fieldset`
  display: grid;
  gap: 0.625rem;
  min-width: 0;
  margin: 2.5rem 0 0;
  padding: 0;
  border: 0;

  legend {
    margin-bottom: 0.875rem;
    padding: 0;
    font: 420 var(--size-subheading) / 1.2 var(--serif);
    letter-spacing: -0.02em;
  }

  > p,
  > strong {
    grid-column: 1 / -1;
    margin: -0.375rem 0 0.375rem;
  }

  > strong {
    color: var(--danger);
    font-weight: 600;
  }

  ${TABLET} {
    grid-template-columns: 1fr 1fr;
  }
`;

const Entry: Styled<'label'> = styled.label`
  font-size: var(--size-small);
  font-weight: 600;

  & + ${Option} {
    align-self: end;
  }

  > * {
    display: block;
    width: 100%;
    height: 3.25rem;
    margin-top: 0.25rem;
    padding-inline: 1rem;
    border: 1px solid var(--edge);
    border-radius: 0.75rem;
    background: var(--white);
    font-size: 1rem;
    font-weight: 400;
  }

  [aria-invalid] {
    border: 2px solid var(--danger);
  }
`;

export function Question({
  name,
  label,
  hint,
  error,
  ticked,
  type,
  options,
  figure,
}: QuestionField): ReactNode {
  const describedBy =
    [hint && `${name}-hint`, error && `${name}-error`].filter(Boolean).join(' ') || undefined;
  return (
    <Group id={name} aria-describedby={describedBy} data-question>
      <legend id={`${name}-label`}>{label}</legend>
      {hint && <Note id={`${name}-hint`}>{hint}</Note>}
      {ticked && <Note>{ticked}</Note>}
      {error && <strong id={`${name}-error`}>{error}</strong>}
      {figure && (
        <Entry>
          {figure.label}
          {/* Text, because a number field would refuse 1,50,000 and 1.5 lakh. */}
          <input
            name={name}
            defaultValue={figure.typed}
            spellCheck={false}
            aria-invalid={error ? true : undefined}
            aria-describedby={describedBy}
          />
        </Entry>
      )}
      {figure?.units && (
        <Entry>
          Unit
          <select name={figure.units.name} defaultValue={figure.units.chosen}>
            <option value="">Choose a unit</option>
            {figure.units.options.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </Entry>
      )}
      {type === 'select' ? (
        <Entry as="div">
          <select
            name={name}
            defaultValue={options.find(({ checked }) => checked)?.value ?? ''}
            aria-labelledby={`${name}-label`}
            aria-invalid={error ? true : undefined}
          >
            <option value="">Choose one</option>
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </Entry>
      ) : (
        options.map(({ value, label, hint, checked }) => (
          <Option key={value}>
            <input type={type} name={name} value={value} defaultChecked={checked} />
            <span>
              {label} {hint && <small>{hint}</small>}
            </span>
          </Option>
        ))
      )}
    </Group>
  );
}
