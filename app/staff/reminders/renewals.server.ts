import type { AppLoadContext } from '@remix-run/node';
import { defineQuery } from 'groq';
import { STARTING_SETTINGS } from '../../../domain/reminders/settings';
import { SECOND } from '../../../domain/time/clock';
import { todayInIndia } from '../../../domain/time/days';
import type { NoLead } from '../../../server/records/reminders';
import type { StaffMember } from '../../../server/records/staff';
import { ifAnswered } from '../patience.server';
import type { RenewalAnswer, RenewalsPageProps } from './renewals-page';

const serviceSlugsQuery = defineQuery(`*[_type == "service"]{_id, "slug": slug.current}`);

type Context = Pick<AppLoadContext, 'reminders' | 'enquiries' | 'content'>;

const PATIENCE = 5 * SECOND;

const WHY_NONE: Record<NoLead | 'withdrawn' | 'no-content', string> = {
  erased: 'This person’s reminders have been erased. Do not contact them about it.',
  'no-consent': 'This person no longer allows the firm to contact them.',
  removed: 'They have removed that date.',
  done: 'They have marked that date as done.',
  changed: 'They have changed that date. Look for it under its new day.',
  withdrawn: 'Its earlier lead was erased or locked at their request.',
  'no-content':
    'The site’s content cannot be read just now, so it would not reach its owner. Try again in a moment.',
};

export async function loadRenewals(
  { reminders }: Pick<Context, 'reminders'>,
  query: URLSearchParams,
): Promise<RenewalsPageProps> {
  const content = await ifAnswered(reminders.content(), PATIENCE);
  const asked = { period: query.get('quarter') ?? undefined, page: Number(query.get('page')) };
  // Without the kinds, each date has the name that it was stored with, and no day to apply.
  const list = await reminders.renewals.page(asked, content ?? { ...STARTING_SETTINGS, kinds: [] });
  return { ...list, today: todayInIndia(), isOn: content?.isOn, canMail: reminders.canMail };
}

/** The titles are those that owners are chosen by, even while a draft is being previewed. */
async function serviceTitles({ content, enquiries }: Context): Promise<Map<string, string>> {
  const routes = await enquiries.routing.list();
  return new Map(
    (await content.fetch(serviceSlugsQuery)).flatMap(({ _id, slug }) => {
      const title = routes.find(({ id }) => id === _id)?.title;
      return slug && title ? [[slug, title]] : [];
    }),
  );
}

export async function makeLead(
  context: Context,
  member: StaffMember,
  field: (name: string) => string,
): Promise<RenewalAnswer> {
  const { reminders, enquiries } = context;
  const key = { subscriberId: field('subscriber'), dateId: field('date'), day: field('day') };
  const none = (reason: keyof typeof WHY_NONE): RenewalAnswer => ({
    problem: `No lead was made. ${WHY_NONE[reason]}`,
  });
  const known = await ifAnswered(
    Promise.all([reminders.content(), serviceTitles(context)]),
    PATIENCE,
  );
  if (!known) return none('no-content');
  const made = await enquiries.inboxOf(member).addOnce(reminders.renewals.leadFor(key, ...known));
  if (made.outcome === 'refused') return none(made.reason);
  return { leadId: made.id, isNew: made.outcome === 'stored' };
}
