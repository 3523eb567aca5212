import type { ReactNode } from 'react';
import { isOpen } from '../../../domain/leads/open';
import { showRupees } from '../../../domain/leads/rupees';
import { showDay, type Day } from '../../../domain/time/days';
import type { Entry } from '../../../server/records/enquiries';
import { mailLabel, STATUS_LABELS } from './labels';
import { Row, Tag } from './parts';

function NextAction({ on, today }: { on: Day; today: Day }): ReactNode {
  if (on < today) return <Tag data-look="trouble">Overdue: {showDay(on)}</Tag>;
  return on === today ? <Tag data-look="due">Due today</Tag> : <Tag>Next: {showDay(on)}</Tag>;
}

/** An entry's status, follow-up and subject matter, and its mail unless that has gone. */
export function EntryTags({ entry, today }: { entry: Entry; today: Day }): ReactNode {
  const { status, kind, service, mail, ownerName, nextActionOn, quotedRupees, lostReason } = entry;
  const inTrouble = mail && mail.state !== 'held' && mail.lastError !== null;
  return (
    <Row>
      <Tag data-look={status}>
        {STATUS_LABELS[status]}
        {lostReason && `: ${lostReason}`}
      </Tag>
      {nextActionOn && isOpen(status) && <NextAction on={nextActionOn} today={today} />}
      {ownerName && <Tag>Owner: {ownerName}</Tag>}
      {quotedRupees !== null && <Tag>{showRupees(quotedRupees)}</Tag>}
      {kind === 'application' && <Tag>Job application</Tag>}
      {service && <Tag>{service}</Tag>}
      {mail && mail.state !== 'delivered' && (
        <Tag data-look={inTrouble ? 'trouble' : undefined}>{mailLabel(mail)}</Tag>
      )}
    </Row>
  );
}
