import { Fragment, useId, type ReactNode } from 'react';
import type { FieldErrors } from '../../../domain/forms/form';
import { Choices } from '~/ui/choices';
import { Field, type FieldProps } from '~/ui/field';
import { Note } from '~/ui/heading';
import type { FormField } from './definition';

interface InputsProps {
  fields: readonly FormField[];
  values?: Record<string, string | undefined>;
  errors?: FieldErrors;
}

function inputOf({ kind }: FormField, browserChecks: boolean): Partial<FieldProps> {
  if (kind === 'file') return { type: 'file' };
  if (kind !== 'email') return {};
  // The browser's own check of an address refuses Indian scripts.
  return browserChecks ? { inputMode: 'email', autoCapitalize: 'none' } : { type: 'email' };
}

/** Short fields stand side by side where there is room. */
function widthOf({ kind, isWide, or }: FormField): string | undefined {
  if (isWide) return 'wide';
  if (or) return 'paired';
  return kind === 'line' || kind === 'email' ? 'short' : undefined;
}

/** A form's fields, each as the input that its kind needs. */
export function Inputs({ fields, values, errors }: InputsProps): ReactNode {
  const id = useId();
  const hasFile = fields.some(({ kind }) => kind === 'file');
  return fields.map((field) => {
    const { name, kind, required, or, lead, choices = [], input } = field;
    const shared = {
      name,
      // HTML cannot ask for one field or another.
      required: Boolean(required) && !or,
      optional: !required,
      error: errors?.[name],
      className: widthOf(field),
    };
    if (kind === 'choice' || kind === 'ticks' || kind === 'tick') {
      const chosen = values?.[name]?.split('\n') ?? [];
      return <Choices key={name} {...shared} {...input} {...{ kind, choices, chosen }} />;
    }
    return (
      <Fragment key={name}>
        {lead && <Note id={id + name}>{lead}</Note>}
        <Field
          {...shared}
          defaultValue={values?.[name]}
          aria-describedby={or && id + (lead ? name : or)}
          {...inputOf(field, hasFile)}
          {...input}
        />
      </Fragment>
    );
  });
}
