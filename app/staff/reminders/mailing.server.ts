import type { AppLoadContext } from '@remix-run/node';
import type { ReminderContent } from '../../../domain/reminders/entries';
import { SECOND } from '../../../domain/time/clock';
import { counted } from '../../../domain/indian-format';
import type { Reason, Undelivered } from '../../../server/records/reminders';
import { ifAnswered } from '../patience.server';
import type { InboxReminders } from './in-inbox';
import type { MailingAnswer, MailingPageProps, UndeliveredGroup } from './mailing-page';
import { REASONS, type Halt } from './words';

type Context = Pick<AppLoadContext, 'reminders'>;

function haltOf(content: ReminderContent | undefined, canMail: boolean): Halt | undefined {
  if (content && !content.isOn) return 'off';
  return !canMail ? 'no-smtp' : content ? undefined : 'no-content';
}

/** The dates of those who are not named stay on the server. A person's reminders for one day count as one. */
function byReason({ counts, named }: Undelivered): UndeliveredGroup[] {
  return (Object.keys(REASONS) as Reason[]).flatMap((reason) => {
    const ofReason = <Row extends { reason: Reason }>(rows: Row[]): Row[] =>
      rows.filter((row) => row.reason === reason);
    const total = ofReason(counts).reduce((sum, { people }) => sum + people, 0);
    const shown = new Set(ofReason(named).map(({ email, day }) => `${day} ${email}`)).size;
    return total > 0 ? { reason, total, named: ofReason(named), unnamed: total - shown } : [];
  });
}

export async function loadMailing({ reminders }: Context): Promise<MailingPageProps> {
  const content = await ifAnswered(reminders.content(), 5 * SECOND);
  const undelivered = await reminders.undelivered();
  return {
    ...(await reminders.standing()),
    halt: haltOf(content, reminders.canMail),
    dailyCap: reminders.dailyCap,
    moves: content && (await reminders.moves()),
    undelivered: byReason(undelivered),
    lastError: undelivered.lastError,
  };
}

export async function changeMailing(
  { reminders }: Context,
  field: (name: string) => string,
): Promise<MailingAnswer> {
  const intent = field('intent');
  if (intent === 'resume') {
    const resumed = await reminders.resumePaused();
    const done = `${counted(resumed, 'address is', 'addresses are')} no longer paused.`;
    return { done: resumed > 0 ? done : 'No address is paused now.' };
  }
  if (intent !== 'hold' && intent !== 'send') {
    return { problem: 'Nothing has changed: the site could not tell which button was pressed.' };
  }
  const move = { filingId: field('filing'), due: field('due') };
  if (await reminders.holdMove(move, intent === 'hold')) {
    return { done: intent === 'hold' ? 'It is held back.' : 'It is no longer held back.', ...move };
  }
  return {
    problem:
      'Nothing has changed: it is too late to hold that mail, or the date has been changed again. See how it stands now, below.',
  };
}

/** What the inbox's own page shows of reminders. It opens without the dataset too. */
export async function loadInboxReminders(
  { reminders }: Context,
  patience?: number,
): Promise<InboxReminders> {
  const content = await ifAnswered(reminders.content(), patience);
  const { hasSubscribers, hasRenewals, hasUndelivered, waitingMoves, hasRevertedMoves } =
    await reminders.glance(content);
  const halt = haltOf(content, reminders.canMail);
  const isOn = content?.isOn === true;
  return {
    linksRenewals: isOn || hasRenewals,
    linksMailing: isOn || hasSubscribers,
    waitingMoves: halt ? 0 : waitingMoves,
    hasRevertedMoves: hasRevertedMoves && !halt,
    // With the switch off, nothing is meant to go.
    hasUndelivered: hasUndelivered && halt !== 'off',
  };
}
