import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { TOKEN_USER, type DatasetUser } from '../access';
import { ApiError, notFound, unauthorized } from '../api-error';
import { withAssetUrl, type Project } from '../asset-names';
import type { Services } from '../services';
import type { Caller } from './route';

export const MOUNT_PATH = '/cms';

type Keys = Pick<Services, 'token' | 'access'>;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** A request that offers a token is judged by it alone, whatever cookie it has. */
export async function identify(
  req: IncomingMessage,
  { token, access }: Keys,
): Promise<DatasetUser | undefined> {
  const offered = /^Bearer +(.+)$/i.exec(req.headers.authorization ?? '')?.[1];
  if (offered === undefined) return access?.identify(req);
  return timingSafeEqual(digest(offered), digest(token)) ? TOKEN_USER : undefined;
}

export function checkOrigin(req: IncomingMessage, { access }: Keys): void {
  if (access && !access.isOwnOrigin(req))
    throw new ApiError(403, 'forbidden', 'This request came from another site.');
}

/** Refuses anyone unknown, and a write or an upgrade that another site made with our cookie. */
export async function admit(req: IncomingMessage, services: Services): Promise<Caller> {
  const user = await identify(req, services);
  if (!user) throw unauthorized();
  const onlyReads = ['GET', 'HEAD'].includes(req.method ?? '') && !req.headers.upgrade;
  if (user !== TOKEN_USER && !onlyReads) checkOrigin(req, services);

  const base = originOf(req) + MOUNT_PATH;
  return {
    user,
    search: searchOf(req),
    present: (document) => withAssetUrl(document, base, services.project),
  };
}

/** Read here, so that the mounting app's query parser has no say in it. */
export function searchOf({ url = '' }: IncomingMessage): URLSearchParams {
  return new URLSearchParams(url.includes('?') ? url.slice(url.indexOf('?')) : '');
}

/** Forwarded headers need no trust here: they shape only the sender's own, uncached answer. */
function originOf({ headers }: IncomingMessage): string {
  const forwarded = (name: string): string | undefined =>
    headers[`x-forwarded-${name}`]?.toString().split(',')[0]?.trim();
  return `${forwarded('proto') === 'https' ? 'https' : 'http'}://${forwarded('host') ?? headers.host}`;
}

export function checkProject(asked: Partial<Project>, ours: Project): void {
  if (asked.projectId !== undefined && asked.projectId !== ours.projectId)
    throw notFound(`There is no project "${asked.projectId}" here.`);
  if (asked.dataset !== undefined && asked.dataset !== ours.dataset)
    throw notFound(`There is no dataset "${asked.dataset}" here.`);
}
