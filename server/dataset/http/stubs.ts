import { DAY } from '../../../domain/time/clock';
import type { Services } from '../services';
import type { Route } from './route';

/** The Studio asks after hosted features on every start. These answers say that there are none. */
export function stubRoutes({ project }: Services): Route[] {
  const fixed: Record<string, unknown> = {
    '/projects/:projectId': {
      id: project.projectId,
      displayName: project.projectId,
      organizationId: null,
      members: [],
      features: [],
    },
    '/projects/:projectId/user-applications': [],
    '/projects/:projectId/grants': {},
    '/features': [],
    '/help': {},
    '/journey/:topic': null,
    '/intake/telemetry-status': { status: 'denied' },
    '/ping': {},
    '/data/ping/:dataset': {},
    '/data/references/:dataset/documents/:id/to': { totalCount: 0, references: [] },
  };

  return [
    ...Object.entries(fixed).map(([path, body]): Route => ({
      method: 'get',
      path,
      answer: () => body,
    })),
    {
      method: 'get',
      path: '/projects/:projectId/datasets',
      // Asked for a profile, the Studio would take any entry for its comments dataset.
      answer: ({ search }) =>
        search.has('datasetProfile') ? [] : [{ name: project.dataset, aclMode: 'private' }],
    },
    {
      method: 'post',
      path: '/descriptors/claim',
      answer: () => ({
        expiresAt: new Date(Date.now() + DAY).toISOString(),
        synchronization: { type: 'complete' },
      }),
    },
    { method: 'post', path: '/intake/batch', answer: ({ res }) => res.status(204).end() },
  ];
}
