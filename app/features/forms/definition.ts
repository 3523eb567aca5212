import type { FieldRule, FormSettings } from '../../../domain/forms/form';
import type { FieldProps } from '~/ui/field';

export interface FormField<Name extends string = string> extends FieldRule {
  name: Name;
  /** Its label, and whatever else the input needs. */
  input: Omit<FieldProps, 'name'>;
  /** A line above it, for it and the field that will do in its place. */
  lead?: string;
  /** It has a row to itself, though it is short. */
  isWide?: boolean;
}

/** A form, declared once: its markup, its rules on both sides and its draft all follow from this. */
export interface FormDefinition<Name extends string = string> extends Pick<
  FormSettings,
  'noun' | 'messages'
> {
  fields: readonly FormField<Name>[];
}

/** A field that people never see and form-filling robots do. Its name means nothing to autofill. */
export const TRAP_FIELD = 'ref_note';

/** What every form asks. */
export const SENDER = {
  name: {
    name: 'name',
    kind: 'line',
    required: 'Enter your name',
    input: { label: 'Your name', placeholder: 'Name', autoComplete: 'name' },
  },
  email: {
    name: 'email',
    kind: 'email',
    required: 'Enter your email',
    input: { label: 'Your email', placeholder: 'Email', autoComplete: 'email' },
  },
  number: {
    name: 'number',
    kind: 'line',
    input: { label: 'Phone', placeholder: 'Phone', type: 'tel', autoComplete: 'tel' },
  },
  city: {
    name: 'city',
    kind: 'line',
    input: { label: 'City', placeholder: 'City', autoComplete: 'address-level2' },
  },
} as const satisfies Record<string, FormField>;
