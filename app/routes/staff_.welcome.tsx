import {
  json,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaFunction,
} from '@remix-run/node';
import { Form, Link, useActionData, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { OpenLink, Problem } from '../../server/records/staff';
import { Door } from '~/staff/accounts/door';
import { EmailField, NewPasswordField, RefusalAlert, StaffField } from '~/staff/accounts/fields';
import { destination, enter, readStaffForm, refuse, type Answer } from '~/staff/form.server';
import { staffMeta } from '~/staff/page-tags';
import { Button } from '~/ui/button';
import { Note } from '~/ui/heading';

export { DoorTrouble as ErrorBoundary } from '~/staff/accounts/door';
export { staffHandle as handle, staffHeaders as headers } from '~/staff/page-tags';
export const meta: MetaFunction = () => staffMeta('Choose a password');

const HEADINGS: Record<OpenLink['purpose'], string> = {
  'set-up': 'Make the first admin',
  invitation: 'Welcome',
  reset: 'Choose a new password',
};

const tokenOf = (request: Request): string => new URL(request.url).searchParams.get('token') ?? '';

export async function loader({
  request,
  context: { staff },
}: LoaderFunctionArgs): Promise<
  Answer<{ link?: OpenLink; minLength: number; mailsLinks: boolean }>
> {
  const link = await staff.readLink(tokenOf(request));
  const { minPasswordLength: minLength, mailsLinks } = staff;
  return json({ link, minLength, mailsLinks }, { status: link ? 200 : 410 });
}

export async function action({
  request,
  context,
}: ActionFunctionArgs): Promise<Answer<Problem & { name: string; email: string }>> {
  const field = await readStaffForm(request);
  const typed = { name: field('name'), email: field('email') };
  const result = await context.staff.redeemLink(tokenOf(request), {
    ...typed,
    password: field('password'),
    address: context.clientAddress,
  });
  if ('problem' in result) return refuse({ ...result, ...typed });
  throw enter(result, destination(request, result.member));
}

/** Where every one-time link leads: set-up, invitation and reset. */
export default function Welcome(): ReactNode {
  const { link, minLength, mailsLinks } = useLoaderData<typeof loader>();
  const refusal = useActionData<typeof action>();
  if (!link) {
    return (
      <Door heading="This link no longer works">
        <p>
          It has expired, or been used or replaced. If you have chosen your password,{' '}
          <Link to="/staff/login">sign in</Link>. Otherwise ask an admin for a new link.
        </p>
        {mailsLinks && (
          <Note>
            <Link to="/staff/forgot">Forgot your password?</Link>
          </Note>
        )}
      </Door>
    );
  }
  const { purpose, member } = link;
  return (
    <Door heading={HEADINGS[purpose]}>
      <Form method="post" reloadDocument>
        <RefusalAlert refusal={refusal} />
        <StaffField
          name="name"
          label="Your name"
          autoComplete="name"
          defaultValue={refusal?.name ?? member?.name}
          refusal={refusal}
        />
        <EmailField
          defaultValue={member?.email ?? refusal?.email}
          readOnly={Boolean(member)}
          refusal={refusal}
        />
        <NewPasswordField minLength={minLength} refusal={refusal} />
        <Button type="submit">Save and sign in</Button>
      </Form>
    </Door>
  );
}
