import { useId, type ReactNode } from 'react';
import styled from 'styled-components';
import { TABLET } from '~/ui/breakpoints';
import type { Choice } from '~/ui/choices';
import { Field, type FieldProps } from '~/ui/field';
import type { Styled } from '~/ui/styled';

/** Fields, two abreast where there is room. */
export const Pairs: Styled<'div'> = styled.div`
  display: grid;
  gap: 0.25rem 1.25rem;
  margin-bottom: 0.25rem;

  ${TABLET} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

/** A field that offers the usual answers, and takes any other. */
export function Suggesting({ usual, ...field }: FieldProps & { usual: string[] }): ReactNode {
  const id = useId();
  return (
    <>
      <Field list={id} autoComplete="off" placeholder="Choose, or type" {...field} />
      <datalist id={id}>
        {usual.map((answer) => (
          <option key={answer} value={answer} />
        ))}
      </datalist>
    </>
  );
}

export const NOBODY: Choice = { value: '', label: 'Nobody' };

export const USUAL_REASONS = [
  'Price too high',
  'Went to another firm',
  'No reply',
  'Put off for now',
  'Not work that we do',
  'Duplicate',
];
