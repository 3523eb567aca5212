import type { Request, Response } from 'express';
import { TOKEN_USER, type Author } from '../access';
import { unauthorized } from '../api-error';
import { checkOrigin, identify } from '../http/caller';
import type { Services } from '../services';
import type { Call, Route } from '../http/route';

const ROLE_TITLES = { administrator: 'Administrator', editor: 'Editor' };

/** The Studio reads `{}` as "signed out". */
export async function currentUser(req: Request, _: Response, services: Services): Promise<object> {
  const user = await identify(req, services);
  if (!user && req.headers.authorization?.startsWith('Bearer ')) throw unauthorized();
  if (!user) return {};
  const { id, name, email, role } = user;
  const provider = user === TOKEN_USER ? 'sanity-token' : 'password';
  return { id, name, email, provider, role, roles: [{ name: role, title: ROLE_TITLES[role] }] };
}

/** The Studio calls this twice, so it succeeds with no sign-in too. */
export async function signOut(req: Request, res: Response, services: Services): Promise<object> {
  checkOrigin(req, services);
  await services.access?.signOut(req, res);
  return {};
}

export function userRoutes({ access }: Services): Route[] {
  async function profiles({ param }: Call): Promise<unknown> {
    const ids = param('ids').split(',');
    const known: Author[] = [TOKEN_USER, ...((await access?.findUsers(ids)) ?? [])];

    const found = ids.map((id) => {
      const user = known.find((candidate) => candidate.id === id);
      return { id, displayName: user?.name ?? 'Removed user', email: user?.email, imageUrl: null };
    });
    return ids.length === 1 ? found[0] : found;
  }

  return [
    { method: 'get', path: '/users/:ids', answer: profiles },
    { method: 'get', path: '/projects/:projectId/users/:ids', answer: profiles },
    {
      method: 'get',
      path: '/projects/:projectId/datasets/:dataset/acl',
      answer: () => [
        { filter: '_id in path("**")', permissions: ['read', 'create', 'update', 'history'] },
      ],
    },
  ];
}
