/** What the inbox's own page shows of reminders. */
import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import { counted } from '../../../domain/indian-format';
import { Warning } from '../inbox/warnings';
import { MAILING_PATH, RENEWALS_PATH } from './words';

export interface InboxReminders {
  linksRenewals: boolean;
  linksMailing: boolean;
  waitingMoves: number;
  hasRevertedMoves: boolean;
  hasUndelivered: boolean;
}

export function ReminderLinks({ linksRenewals, linksMailing }: InboxReminders): ReactNode {
  return (
    <>
      {linksRenewals && <Link to={RENEWALS_PATH}>Renewals due</Link>}
      {linksMailing && <Link to={MAILING_PATH}>Reminders</Link>}
    </>
  );
}

export function ReminderWarnings(props: InboxReminders): ReactNode {
  const { waitingMoves, hasRevertedMoves, hasUndelivered } = props;
  const changes = counted(waitingMoves, 'change of date is', 'changes of date are');
  return (
    <>
      {waitingMoves > 0 && (
        <Warning title={`${changes} waiting to be mailed.`}>
          <Link to={MAILING_PATH}>See to how many, or hold it back</Link>.
        </Warning>
      )}
      {hasRevertedMoves && (
        <Warning title="A due date has gone back to an earlier version.">
          <Link to={MAILING_PATH}>Check it, and choose whether subscribers are told</Link>.
        </Warning>
      )}
      {hasUndelivered && (
        <Warning title="Some reminders were not delivered.">
          <Link to={`${MAILING_PATH}#undelivered`}>See why, and what to do</Link>.
        </Warning>
      )}
    </>
  );
}
