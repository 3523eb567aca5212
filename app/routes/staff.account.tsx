import {
  json,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaFunction,
} from '@remix-run/node';
import { Form, useActionData, useLoaderData, useSearchParams } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { Problem, StaffMember } from '../../server/records/staff';
import { NewPasswordField, RefusalAlert, StaffField } from '~/staff/accounts/fields';
import { enter, readStaffForm, refuse, type Answer } from '~/staff/form.server';
import { requireStaff } from '~/staff/guard.server';
import { staffMeta } from '~/staff/page-tags';
import { Done, Panel, Panels } from '~/staff/panel';
import { Button } from '~/ui/button';

export const meta: MetaFunction = () => staffMeta('Your account');

export async function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<{ member: StaffMember; minLength: number }> {
  return {
    member: await requireStaff(request, context),
    minLength: context.staff.minPasswordLength,
  };
}

export async function action({
  request,
  context,
}: ActionFunctionArgs): Promise<Answer<Problem | { done: string }>> {
  const { email } = await requireStaff(request, context);
  const { staff, clientAddress: address } = context;
  const field = await readStaffForm(request);

  if (field('intent') === 'rename') {
    const result = await staff.rename(email, field('name'));
    return 'problem' in result ? refuse(result) : json({ done: 'Your name is saved.' });
  }
  const current = { email, password: field('current'), address };
  const result = await staff.changePassword(current, field('password'));
  if ('problem' in result) return refuse(result);
  // A redirect, because the rest of this request still carries the sign-in that has just ended.
  throw enter(result, '/staff/account?changed');
}

export default function Account(): ReactNode {
  const { member, minLength } = useLoaderData<typeof loader>();
  const outcome = useActionData<typeof action>();
  const refusal = outcome && 'problem' in outcome ? outcome : undefined;
  const [query] = useSearchParams();
  const changed =
    query.has('changed') && 'Your password is changed, and your other devices are signed out.';
  const done = outcome ? 'done' in outcome && outcome.done : changed;
  return (
    <Panels>
      <h1>Your account</h1>
      <p>
        You are signed in as {member.email}, an {member.role}.
      </p>
      <RefusalAlert refusal={refusal} />
      {done && <Done role="status">{done}</Done>}
      <Panel>
        <h2>Name</h2>
        <Form method="post">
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
        </Form>
      </Panel>
      <Panel>
        <h2>Password</h2>
        <Form method="post">
          <input hidden readOnly autoComplete="username" value={member.email} />
          <StaffField
            name="current"
            label="Current password"
            type="password"
            autoComplete="current-password"
            refusal={refusal}
          />
          <NewPasswordField minLength={minLength} refusal={refusal} />
          <Button>Change password</Button>
        </Form>
      </Panel>
    </Panels>
  );
}
