import { redirect, type ActionFunctionArgs } from '@remix-run/node';

export const loader = (): Response => redirect('/staff/account');

export async function action({
  request,
  context: { staff },
}: ActionFunctionArgs): Promise<Response> {
  const headers = { 'Set-Cookie': await staff.signOut(request.headers) };
  return redirect('/staff/login', { status: 303, headers });
}
