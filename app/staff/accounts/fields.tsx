import type { ReactNode } from 'react';
import type { Problem } from '../../../server/records/staff';
import { Alert } from '~/ui/alert';
import { Field, type FieldProps } from '~/ui/field';

export type StaffFieldProps = FieldProps & { refusal?: Problem };

/** Says why a form was refused. */
export function RefusalAlert({ refusal }: { refusal?: Problem }): ReactNode {
  return refusal && <Alert key={refusal.problem}>{refusal.problem}</Alert>;
}

/** A required input that looks invalid when the refusal names it. */
export function StaffField({ refusal, ...field }: StaffFieldProps): ReactNode {
  return <Field required invalid={refusal?.field === field.name} {...field} />;
}

export function EmailField(field: Partial<StaffFieldProps>): ReactNode {
  return (
    <StaffField
      name="email"
      label="Email"
      type="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...field}
    />
  );
}

export function NewPasswordField(field: Partial<StaffFieldProps>): ReactNode {
  return (
    <StaffField
      name="password"
      label="New password"
      type="password"
      autoComplete="new-password"
      hint={`At least ${field.minLength} characters. A few unrelated words make a good one.`}
      {...field}
    />
  );
}
