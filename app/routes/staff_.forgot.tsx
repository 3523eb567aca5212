import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaFunction,
} from '@remix-run/node';
import { Link, useLoaderData, useSearchParams } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { Problem } from '../../server/records/staff';
import { Door } from '~/staff/accounts/door';
import { EmailField, RefusalAlert } from '~/staff/accounts/fields';
import { readStaffForm, refuse, type Answer } from '~/staff/form.server';
import { staffMeta } from '~/staff/page-tags';
import { useAnswer } from '~/staff/sending';
import { StaffForm, useResultInView } from '~/staff/staff-form';
import { Button } from '~/ui/button';
import { Note } from '~/ui/heading';

export { DoorTrouble as ErrorBoundary } from '~/staff/accounts/door';
export { staffHandle as handle, staffHeaders as headers } from '~/staff/page-tags';
export { clientAction, shouldRevalidate } from '~/staff/sending';
export const meta: MetaFunction = () => staffMeta('Forgot your password?');

export function loader({ context }: LoaderFunctionArgs): { mailsLinks: boolean } {
  return { mailsLinks: context.staff.mailsLinks };
}

export async function action({
  request,
  context: { staff, clientAddress: address },
}: ActionFunctionArgs): Promise<Answer<Problem & { email: string }>> {
  const email = (await readStaffForm(request))('email');
  const refusal = await staff.requestReset({ email, address });
  if (refusal) return refuse({ ...refusal, email });
  throw redirect('/staff/forgot?asked', 303);
}

export default function ForgottenPassword(): ReactNode {
  const { mailsLinks } = useLoaderData<typeof loader>();
  const refusal = useAnswer<typeof action>();
  useResultInView();
  const [query] = useSearchParams();
  const back = (
    <Note>
      <Link to="/staff/login">Back to sign-in</Link>
    </Note>
  );

  if (!mailsLinks) {
    return (
      <Door heading="Forgot your password?">
        <p>This site is not set up to mail you. Ask an admin for a link to choose a new one.</p>
        {back}
      </Door>
    );
  }
  if (query.has('asked') && !refusal) {
    return (
      <Door heading="Look in your mail">
        <p>If that address has an account here, it will get a link that works for an hour.</p>
        <p>
          If none comes in a few minutes, look among your spam,{' '}
          <Link to="/staff/forgot">try another address</Link> or ask an admin.
        </p>
        {back}
      </Door>
    );
  }
  return (
    <Door heading="Forgot your password?">
      <p>Give the address that you sign in with, to be mailed a link for choosing a new one.</p>
      <StaffForm>
        <RefusalAlert refusal={refusal} />
        <EmailField defaultValue={refusal?.email} refusal={refusal} />
        <Button type="submit">Mail me a link</Button>
      </StaffForm>
      {back}
    </Door>
  );
}
