import type { ReactNode } from 'react';
import type { Entry } from '../../../server/records/enquiries';
import { mailLabel, STATUS_LABELS } from './labels';
import { Row, Tag } from './parts';

/** An entry's status and subject matter, and its mail unless that has gone. */
export function EntryTags({ entry: { status, kind, service, mail } }: { entry: Entry }): ReactNode {
  const inTrouble = mail && mail.state !== 'held' && mail.lastError !== null;
  return (
    <Row>
      <Tag data-look={status}>{STATUS_LABELS[status]}</Tag>
      {kind === 'application' && <Tag>Job application</Tag>}
      {service && <Tag>{service}</Tag>}
      {mail && mail.state !== 'delivered' && (
        <Tag data-look={inTrouble ? 'trouble' : undefined}>{mailLabel(mail)}</Tag>
      )}
    </Row>
  );
}
