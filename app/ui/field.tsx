import { useId, type InputHTMLAttributes, type ReactNode, type Ref } from 'react';
import styled from 'styled-components';
import type { Styled } from './styled';

export const FieldRow: Styled<'div'> = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.75rem;
  align-content: start;
  justify-content: space-between;
  min-height: 80px;
  padding-bottom: 0.5rem;
  font-size: var(--size-small);
  line-height: 1.5rem;

  > label,
  > b {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  i,
  small {
    color: var(--muted);
    font-size: inherit;
    font-style: normal;
    font-weight: 400;
  }

  /* On the label's line, so that nothing moves under the visitor's finger when it appears. */
  strong {
    color: var(--danger);
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  strong:empty,
  small:empty {
    display: none;
  }

  small button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
    text-align: left;
    text-decoration: underline;
  }

  > input,
  > select,
  > textarea {
    /* Its label and error come into view with it. */
    scroll-margin-top: 2rem;
    width: 100%;
    min-height: 3rem;
    padding: 0.65rem 0.875rem;
    border: 1px solid var(--edge);
    border-radius: 0.75rem;
    background: var(--white);
    font-size: 1rem;

    &:is(textarea) {
      resize: vertical;
    }

    &::placeholder {
      color: #66756c;
    }

    &:focus-visible {
      outline-width: 2px;
      outline-offset: 0;
    }

    &[aria-invalid='true'] {
      border-color: var(--danger);
      box-shadow: inset 0 0 0 1px var(--danger);
    }

    &:disabled {
      background: var(--paper);
    }
  }
`;

export interface FieldProps extends InputHTMLAttributes<HTMLInputElement & HTMLTextAreaElement> {
  name: string;
  label: string;
  /** Says so beside the label. */
  optional?: boolean;
  error?: string;
  /** The invalid look without a message, while the visitor is still typing. */
  invalid?: boolean;
  /** Shown under the input. */
  hint?: ReactNode;
  /** Makes it a textarea. */
  rows?: number;
  inputRef?: Ref<HTMLInputElement & HTMLTextAreaElement>;
}

export type Labels = Pick<FieldProps, 'label' | 'optional' | 'error' | 'hint' | 'className'>;

/** Around the control with this id. The places for an error and a hint are always there, for a script to fill. */
export function Labelled(props: Labels & { id: string; children: ReactNode }): ReactNode {
  const { id, label, optional, error, hint, className, children } = props;
  return (
    <FieldRow className={className}>
      <label htmlFor={id}>
        {label}
        {optional && <i> (optional)</i>}
      </label>
      <strong id={`${id}error`}>{error}</strong>
      {children}
      <small id={`${id}hint`}>{hint}</small>
    </FieldRow>
  );
}

/** A labelled input. */
export function Field({
  label,
  optional,
  error,
  invalid,
  hint,
  className,
  inputRef,
  'aria-describedby': alsoDescribedBy = '',
  ...input
}: FieldProps): ReactNode {
  const id = useId();
  const Control = input.rows ? 'textarea' : 'input';
  return (
    <Labelled {...{ id, label, optional, error, hint, className }}>
      <Control
        ref={inputRef}
        id={id}
        type={input.rows ? undefined : 'text'}
        aria-invalid={Boolean(error) || invalid || undefined}
        aria-describedby={`${id}error ${id}hint ${alsoDescribedBy}`.trim()}
        {...input}
      />
    </Labelled>
  );
}
