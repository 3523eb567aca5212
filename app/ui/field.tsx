import { useId, type InputHTMLAttributes, type ReactNode } from 'react';
import styled from 'styled-components';

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.75rem;
  align-content: start;
  justify-content: space-between;
  min-height: 80px;
  padding-bottom: 0.5rem;
  font-size: var(--size-small);
  line-height: 1.5rem;

  label {
    font-weight: 600;
  }

  label span,
  small {
    color: var(--muted);
    font-size: inherit;
    font-weight: 400;
  }

  /* On the label's line, so that nothing moves under the visitor's finger when it appears. */
  strong {
    color: var(--danger);
    font-weight: 500;
  }

  input,
  textarea {
    width: 100%;
    min-height: 3rem;
    padding: 0.65rem 0.875rem;
    border: 1px solid var(--edge);
    border-radius: 0.75rem;
    background: var(--white);
    font-size: 1rem;
    resize: vertical;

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
}

/** A labelled input, with its error and hint tied to it. */
export function Field({
  label,
  optional,
  error,
  invalid,
  hint,
  className,
  ...input
}: FieldProps): ReactNode {
  const id = useId();
  const Control = input.rows ? 'textarea' : 'input';
  const describedBy = [error && `${id}error`, hint && `${id}hint`].filter(Boolean).join(' ');
  return (
    <Row className={className}>
      <label htmlFor={id}>
        {label}
        {optional && <span> (optional)</span>}
      </label>
      {error && <strong id={`${id}error`}>{error}</strong>}
      <Control
        id={id}
        type={input.rows ? undefined : 'text'}
        aria-invalid={Boolean(error) || invalid || undefined}
        aria-describedby={describedBy || undefined}
        {...input}
      />
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </Row>
  );
}
