import type { CurrentUser, ValidationContext } from '@sanity/types';

const PUBLISHED = '*[_id == "siteSettings"][0].email';

/**
 * Tells an editor, before they press Publish, that the draft holds a new e-mail address which only
 * an admin may send out. The Studio passes a rule its user, though the types do not say so.
 */
export async function checkWhoChangesEmail(
  email: string | undefined,
  { currentUser, getClient }: ValidationContext & { currentUser?: CurrentUser | null },
): Promise<true | string> {
  if (!currentUser || currentUser.roles.some(({ name }) => name === 'administrator')) return true;
  const published = await getClient({ apiVersion: '2025-02-19' }).fetch<string | null>(
    PUBLISHED,
    {},
    { perspective: 'published' },
  );
  return (
    (email ?? null) === published ||
    'This draft changes the e-mail address that enquiries go to, so only an admin can publish it. Ask an admin to.'
  );
}
