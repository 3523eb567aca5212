import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ROLES, type Role } from '../../../domain/roles';
import type { Problem } from '../../../server/records/staff';
import { Button } from '~/ui/button';
import { StaffForm } from '../staff-form';
import { EmailField, RefusalAlert, StaffField } from './fields';

export const ROLE_WORDS: Record<Role, { title: string; may: string }> = {
  consultant: { title: 'Consultant', may: 'Works on leads, and reads the report.' },
  editor: { title: 'Editor', may: 'Also edits the site, and reads job applications.' },
  admin: {
    title: 'Admin',
    may: 'Also manages people, chooses where enquiries go, and exports or erases them.',
  },
};

const Roles = styled.fieldset`
  margin: 0 0 1.25rem;
  padding: 0;
  border: 0;

  legend {
    padding: 0;
    font-size: var(--size-small);
    font-weight: 600;
  }

  label {
    display: flex;
    gap: 0.75rem;
    padding-block: 0.6rem;
  }

  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0.15rem 0 0;
    accent-color: var(--leaf);
  }
`;

export function InviteForm({ refusal }: { refusal?: Problem }): ReactNode {
  return (
    <StaffForm preventScrollReset>
      <RefusalAlert refusal={refusal} />
      <StaffField name="name" label="Name" autoComplete="off" refusal={refusal} />
      <EmailField autoComplete="off" refusal={refusal} />
      <Roles>
        <legend>Role</legend>
        {ROLES.map((role) => (
          <label key={role}>
            <input type="radio" name="role" value={role} defaultChecked={role === 'editor'} />
            <span>
              <b>{ROLE_WORDS[role].title}.</b> {ROLE_WORDS[role].may}
            </span>
          </label>
        ))}
      </Roles>
      <Button name="intent" value="invite">
        Make an invitation link
      </Button>
    </StaffForm>
  );
}
