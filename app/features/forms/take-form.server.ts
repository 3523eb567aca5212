import type { ActionFunctionArgs } from '@remix-run/node';
import type { Entered, Outcome } from '../../../domain/forms/form';
import { LIMITS } from '../../../domain/forms/rules';
import { tidyLine } from '../../../domain/forms/tidy';
import { readArrival, siteOf, writeArrival, type Arrival } from '../../../domain/leads/arrival';
import { ARRIVAL_FIELD, campaignIn } from '../../../domain/leads/campaign';
import type { FormDefinition } from './definition';
import { readForm } from './read-form.server';
import { readUpload, type Upload } from './read-upload.server';

/** A form's own page was the first only if its address has a campaign. Otherwise nothing is known. */
function fromFormsPage(page: string, ownSites: string[]): URLSearchParams {
  if (!URL.canParse(page) || !ownSites.includes(siteOf(page))) return new URLSearchParams();
  const { search, pathname } = new URL(page);
  const campaign = campaignIn(search);
  return new URLSearchParams(campaign.length > 0 ? [...campaign, ['landing_page', pathname]] : []);
}

/** What the page's script sent of a visitor's arrival, or else what the post itself shows. */
function arrivalOf(sent: string, { url, headers }: Request, siteUrl: string): Arrival {
  const ownSites = [siteUrl, url].map(siteOf);
  const query = sent
    ? new URLSearchParams(sent)
    : fromFormsPage(headers.get('Referer') ?? '', ownSites);
  return readArrival(query, ownSites);
}

export const STATUS: Record<Outcome['result'], number> = {
  sent: 200,
  invalid: 400,
  closed: 410,
  'too-large': 413,
  unreadable: 415,
  'rate-limited': 429,
  busy: 503,
  failed: 503,
  'no-room': 507,
};

export interface Posted {
  /** The text as typed, to put back in the form. */
  values: Record<string, string>;
  /** The same with the files, for `checkFields`. */
  entered: Entered;
  files: Upload['files'];
  /** Any other field, as one line and cut to a limit. */
  hidden: (name: string, limit?: number) => string | undefined;
  arrival: Arrival;
  /** Every text that was posted, whether or not the form has such a field. */
  all: [name: string, value: string][];
  /** Why the rest is only what came first. */
  fault?: 'too-large' | 'unreadable' | 'busy';
}

export type Verdict = Outcome & { retryAfterSeconds?: number };

export interface Submission {
  posted: Posted;
  outcome: Outcome;
  init: { status: number; headers: Record<string, string> };
}

async function readPosted(
  { request, context }: ActionFunctionArgs,
  { fields }: FormDefinition,
): Promise<Posted> {
  const fileFields = fields.filter(({ kind }) => kind === 'file');
  const { form, fault, files } =
    fileFields.length > 0
      ? await readUpload(request, fileFields)
      : { ...(await readForm(request)), files: {} };
  const all = [...form].filter((entry): entry is [string, string] => typeof entry[1] === 'string');
  const texts = (name: string): string[] =>
    all.filter(([posted]) => posted === name).map(([, value]) => value);
  const text = (name: string): string => texts(name)[0] ?? '';
  const typed = fields.filter(({ kind }) => kind !== 'file');
  const values = Object.fromEntries(
    typed.map(({ name, kind }) => [name, kind === 'ticks' ? texts(name).join('\n') : text(name)]),
  );
  return {
    values,
    entered: { ...values, ...files },
    files,
    hidden: (name, limit = LIMITS.line) =>
      [...tidyLine(text(name))].slice(0, limit).join('') || undefined,
    arrival: arrivalOf(text(ARRIVAL_FIELD), request, context.siteUrl),
    all,
    fault,
  };
}

/** Reads a visitor's form, has `store` judge and keep it, and gives the answer its status. */
export async function takeForm(
  args: ActionFunctionArgs,
  definition: FormDefinition,
  store: (posted: Posted) => Promise<Verdict>,
): Promise<Submission> {
  const posted = await readPosted(args, definition);
  const { retryAfterSeconds: wait, ...outcome } = await store(posted).catch(
    (error: unknown): Verdict => {
      args.context.log.error({ err: error }, `An ${definition.noun} could not be stored`);
      return { result: 'failed' };
    },
  );
  if (outcome.result !== 'sent') outcome.arrival = writeArrival(posted.arrival) || undefined;
  const headers: Record<string, string> = wait ? { 'Retry-After': String(wait) } : {};
  return { posted, outcome, init: { status: STATUS[outcome.result], headers } };
}
