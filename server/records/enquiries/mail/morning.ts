/** Mails each person the leads that they should act on today. */
import { tidyEmail } from '../../../../domain/forms/tidy';
import { stamp } from '../../../../domain/time/clock';
import { morningFrom, showDay, todayInIndia, type Day } from '../../../../domain/time/days';
import { groupDigits } from '../../../../domain/indian-format';
import { startMailingLetters, type Draft, type LetterOptions } from '../../../mail/letters';
import { enqueue } from '../../../mail/messages';
import type { Sending } from '../../../mail/outbox';
import { TIMINGS } from '../../../mail/retry';
import type { Message } from '../../../mail/table';
import { startJob } from '../../../platform/jobs';
import { oneLine } from '../../../platform/text';
import { IS_LEAD, IS_OPEN, MORNING_MAIL, type Store } from '../tables';

/** By the clock in India. One that could not leave by noon is not sent. */
const FROM_HOUR = 8;
const MOST_LISTED = 25;

interface Owner {
  id: string;
  name: string;
  email: string;
  joined: boolean;
}

interface MorningOptions extends LetterOptions {
  staff: { people(): Promise<Owner[]> };
}

function dueBy(store: Store, ownerId: string, day: Day) {
  return store
    .selectFrom('enquiry')
    .where('owner_id', '=', ownerId)
    .where('next_action_on', '<=', day)
    .where(IS_LEAD)
    .where(IS_OPEN)
    .where('locked_until', 'is', null);
}

/** Of a visitor it gives only the name: the rest stays behind the sign-in, where it can be erased. */
async function draftFor(
  store: Store,
  owner: Owner,
  day: Day,
  siteUrl: string,
): Promise<Draft | undefined> {
  const leads = await dueBy(store, owner.id, day)
    .select(['id', 'name', 'reference', 'next_action_on'])
    .select(({ fn }) => [
      fn.countAll().over().as('total'),
      fn.countAll().filterWhere('next_action_on', '=', day).over().as('today'),
    ])
    .orderBy('next_action_on', 'desc')
    .orderBy('received_at')
    .limit(MOST_LISTED)
    .execute();
  if (!leads[0]) return undefined;

  const [total, today] = [Number(leads[0].total), Number(leads[0].today)];
  const counts = Object.entries({ 'due today': today, overdue: total - today })
    .flatMap(([words, count]) => (count > 0 ? `${groupDigits(count)} ${words}` : []))
    .join(', ');
  const more = total - leads.length;
  return {
    to: [tidyEmail(owner.email)],
    subject: `Your leads for ${showDay(day)}: ${counts}`,
    paragraphs: [
      { heading: `Good morning, ${owner.name}` },
      { strong: `Your leads: ${counts}.` },
      ...leads.map(({ id, name, reference, next_action_on: due }) => ({
        label: oneLine(name) || reference,
        note: `${reference} · ${due && due < day ? `Was due on ${showDay(due)}` : 'Due today'}`,
        address: `${siteUrl}/staff/inbox/${id}`,
      })),
      ...(more > 0 ? [`And ${groupDigits(more)} more.`] : []),
      { button: 'See all your leads', address: `${siteUrl}/staff/inbox?view=mine` },
      {
        small:
          'A lead leaves this list when you give it a later date, or mark it as won or closed.',
      },
    ],
  };
}

/** Gives nothing while SMTP is not set up. */
export function startMorningMail(options: MorningOptions): Pick<Sending, 'stop'> | undefined {
  const { staff, log, siteUrl } = options;
  const store = options.records as Store;
  const owners = async (): Promise<Owner[]> =>
    (await staff.people()).filter(({ joined }) => joined);

  async function write({ about, created_at }: Message): Promise<Draft | undefined> {
    const owner = (await owners()).find(({ id }) => id === about);
    return owner && draftFor(store, owner, todayInIndia(new Date(created_at)), siteUrl());
  }
  const sending = startMailingLetters(
    { kind: MORNING_MAIL, noun: 'A morning mail', write },
    options,
  );
  if (!sending) return undefined;

  // It looks once a day, so that a date set during the morning brings no mail on its heels.
  let lookedOn: Day | undefined;
  async function look(): Promise<void> {
    const now = Date.now();
    const { day, starts, ends } = morningFrom(FROM_HOUR, now);
    if (lookedOn === day || now < starts || now >= ends) return;
    for (const { id } of await owners()) {
      if (!(await dueBy(store, id, day).select('id').limit(1).executeTakeFirst())) continue;
      // The key makes it one a day, however many instances look and however often they restart.
      const message = { kind: MORNING_MAIL, key: `${day} ${id}`, about: id };
      await enqueue(store, { ...message, at: stamp(now), expiresAt: stamp(ends) });
    }
    lookedOn = day;
  }
  const every = 10 * (options.timings?.poll ?? TIMINGS.poll);
  const looking = startJob(look, { every, log, failure: 'The morning mail could not be queued.' });
  return {
    async stop() {
      await Promise.all([looking.stop(), sending.stop()]);
    },
  };
}
