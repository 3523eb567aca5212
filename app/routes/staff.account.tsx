import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useActionData, useLoaderData, useSearchParams } from '@remix-run/react';
import type { ReactNode } from 'react';
import { A_ROLE } from '../../domain/roles';
import type { StaffMember } from '../../server/records/staff';
import { changeAccount } from '~/staff/accounts/account.server';
import { NewPasswordField, RefusalAlert, StaffField } from '~/staff/accounts/fields';
import { requireStaff } from '~/staff/guard.server';
import { staffMeta } from '~/staff/page-tags';
import { Done, Panel, Panels } from '~/staff/panel';
import { useAnswer } from '~/staff/sending';
import { StaffForm } from '~/staff/staff-form';
import { Button } from '~/ui/button';

export { clientAction, shouldRevalidate } from '~/staff/sending';
export const meta: MetaFunction = () => staffMeta('Your account');

export async function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<{ member: StaffMember; minLength: number }> {
  return {
    member: await requireStaff(request, context, 'consultant'),
    minLength: context.staff.minPasswordLength,
  };
}

export const action = changeAccount;

export default function Account(): ReactNode {
  const { member, minLength } = useLoaderData<typeof loader>();
  const outcome = useAnswer<typeof action>();
  const refusal = outcome && 'problem' in outcome ? outcome : undefined;
  const [query] = useSearchParams();
  // The address still says so when a later post has not got through.
  const isFresh = useActionData() === undefined && query.has('changed');
  const changed = isFresh && 'Your password is changed, and your other devices are signed out.';
  const done = outcome ? 'done' in outcome && outcome.done : changed;
  return (
    <Panels>
      <h1>Your account</h1>
      <p>
        You are signed in as {member.email}, {A_ROLE[member.role]}.
      </p>
      <RefusalAlert refusal={refusal} />
      {done && <Done>{done}</Done>}
      <Panel>
        <h2>Name</h2>
        <StaffForm>
          <StaffField
            name="name"
            label="Your name"
            defaultValue={member.name}
            refusal={refusal}
            hint="Shown beside your edits and notes."
          />
          <Button name="intent" value="rename">
            Save name
          </Button>
        </StaffForm>
      </Panel>
      <Panel>
        <h2>Password</h2>
        <StaffForm>
          <input hidden readOnly name="email" autoComplete="username" value={member.email} />
          <StaffField
            name="current"
            label="Current password"
            type="password"
            autoComplete="current-password"
            refusal={refusal}
          />
          <NewPasswordField minLength={minLength} refusal={refusal} />
          <Button>Change password</Button>
        </StaffForm>
      </Panel>
    </Panels>
  );
}
