import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ROLES } from '../../../domain/roles';
import type { Person } from '../../../server/records/staff';
import { Button } from '~/ui/button';
import { Note } from '~/ui/heading';
import { StaffForm } from '../staff-form';
import { dayInIndia } from '../when';
import { ROLE_WORDS } from './invite-form';

const Row = styled.li`
  padding-block: 1rem;

  & + & {
    border-top: 1px solid var(--rule);
  }

  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: start;
    margin-top: 0.75rem;
    font-size: var(--size-small);
  }

  button,
  summary {
    min-height: 2.75rem;
    padding: 0.5em 1.1em;
  }

  summary {
    display: flex;
    align-items: center;
    color: var(--danger);
    font-weight: 600;
    text-decoration: underline;

    &::-webkit-details-marker {
      display: none;
    }
  }

  details[open] {
    width: 100%;

    summary {
      padding-left: 0;
    }
  }

  details button {
    margin-top: 0.5rem;
    background: var(--danger);
  }
`;

function standing({ joined, signedInAt }: Person): string {
  if (!joined) return 'Invited';
  return signedInAt ? `Last signed in on ${dayInIndia(signedInAt)}` : 'Has not signed in yet';
}

function mailing({ state, error }: NonNullable<Person['linkMail']>, joined: boolean): string {
  const link = joined ? 'A link to reset their password' : 'Their invitation';
  if (state === 'delivered') return `${link} was mailed.`;
  if (state === 'unsent') return `${link} could not be mailed. ${error ?? ''}`;
  if (state !== 'waiting') return `${link} is not known to have been mailed. ${error ?? ''}`;
  return error
    ? `${link} is not mailed yet, and the site keeps trying. ${error}`
    : `${link} was queued for mailing. Reload this page to see whether it has gone.`;
}

export function PersonRow({ person, isYou }: { person: Person; isYou: boolean }): ReactNode {
  const { name, email, role, joined, linkMail } = person;
  return (
    <Row>
      <strong>{name}</strong>
      {isYou && ' (you)'}
      <p>{email}</p>
      <Note>
        {ROLE_WORDS[role].title} · {standing(person)}
      </Note>
      {linkMail && <Note>{mailing(linkMail, joined)}</Note>}
      <StaffForm aria-label={`Manage ${email}`}>
        <input type="hidden" name="email" value={email} />
        <Button $outline name="intent" value="reset">
          {joined ? 'Reset password' : 'New invitation'}
        </Button>
        {ROLES.filter((other) => other !== role).map((other) => (
          <Button key={other} $outline name="role" value={other}>
            Make {other}
          </Button>
        ))}
        <details>
          <summary>Remove</summary>
          <p>
            {name} is signed out at once. What they wrote stays on the site. Their leads become
            unassigned.
          </p>
          <Button name="intent" value="remove">
            Yes, remove
          </Button>
        </details>
      </StaffForm>
    </Row>
  );
}
