import {
  redirectDocument,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaFunction,
} from '@remix-run/node';
import { Form, Link, useActionData, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { Problem } from '../../server/records/staff';
import { Door } from '~/staff/accounts/door';
import { EmailField, RefusalAlert, StaffField } from '~/staff/accounts/fields';
import { destination, enter, readStaffForm, refuse, type Answer } from '~/staff/form.server';
import { staffMeta } from '~/staff/page-tags';
import { Button } from '~/ui/button';
import { Note } from '~/ui/heading';

export { DoorTrouble as ErrorBoundary } from '~/staff/accounts/door';
export { staffHandle as handle, staffHeaders as headers } from '~/staff/page-tags';
export const meta: MetaFunction = () => staffMeta('Staff sign-in');

export async function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<{ mailsLinks: boolean }> {
  const member = await context.staff.identify(request.headers);
  if (member) throw redirectDocument(destination(request, member));
  return { mailsLinks: context.staff.mailsLinks };
}

export async function action({
  request,
  context,
}: ActionFunctionArgs): Promise<Answer<Problem & { email: string }>> {
  const field = await readStaffForm(request);
  const email = field('email');
  const result = await context.staff.signIn({
    email,
    password: field('password'),
    address: context.clientAddress,
  });
  if ('problem' in result) return refuse({ ...result, email }, 401);
  throw enter(result, destination(request, result.member));
}

export default function SignIn(): ReactNode {
  const { mailsLinks } = useLoaderData<typeof loader>();
  const refusal = useActionData<typeof action>();
  return (
    <Door heading="Staff sign-in">
      <Form method="post" reloadDocument>
        <RefusalAlert refusal={refusal} />
        <EmailField defaultValue={refusal?.email} />
        <StaffField
          name="password"
          label="Password"
          type="password"
          autoComplete="current-password"
        />
        <Button type="submit">Sign in</Button>
      </Form>
      <Note>
        {mailsLinks ? (
          <Link to="/staff/forgot">Forgot your password?</Link>
        ) : (
          'Forgot your password? Ask an admin for a link to choose a new one.'
        )}
      </Note>
    </Door>
  );
}
