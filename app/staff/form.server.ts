import { json, redirectDocument, type TypedResponse } from '@remix-run/node';
import { mayEdit } from '../../domain/roles';
import type { Problem, SignedIn, StaffMember } from '../../server/records/staff';
import { readForm } from '~/features/forms/read-form.server';

/** Reads one of the small staff forms. A field that is missing, or is a file, reads as empty. */
export async function readStaffForm(request: Request): Promise<(name: string) => string> {
  const { form, fault } = await readForm(request);
  if (fault === 'too-large') throw json('This form is too large.', { status: 413 });
  if (fault) throw json('This was not sent as a form.', { status: 400 });
  return (name) => {
    const value = form.get(name);
    return typeof value === 'string' ? value : '';
  };
}

export type Answer<Data> = TypedResponse<Data>;

/** An action's answer to a form that was not accepted. */
export function refuse<Refusal extends Problem>(refusal: Refusal, status = 400): Answer<Refusal> {
  const { retryAfterSeconds: wait } = refusal;
  return json(refusal, wait ? { status: 429, headers: { 'Retry-After': `${wait}` } } : { status });
}

/** Where a person asked to go after signing in, if that is a staff page. Otherwise, to their work. */
export function destination(request: Request, member: StaffMember): string {
  const next = new URL(request.url).searchParams.get('next') ?? '';
  const [, place] = /^\/(studio|staff\/(?!log(?:in|out)))[\x21-\x7e]*$/.exec(next) ?? [];
  if (mayEdit(member)) return place ? next : '/studio';
  return place === 'staff/' ? next : '/staff/inbox';
}

/** Hands over the cookie. It loads a whole page, because the Studio is no part of the Remix site. */
export function enter({ cookie }: SignedIn, to: string): Response {
  return redirectDocument(to, { status: 303, headers: { 'Set-Cookie': cookie } });
}
