import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { OtherEntry } from '../../../server/records/enquiries';
import { INBOX_PATH, STATUS_LABELS } from './labels';
import { Tag } from './parts';

/** Another entry with the same e-mail address or number. An office's can be shared, so it has the name. */
export function OtherEntryLink({ other }: { other: OtherEntry }): ReactNode {
  const { id, name, subject, service, reference, status } = other;
  return (
    <>
      <Link to={`${INBOX_PATH}/${id}`}>
        <bdi>{name}</bdi>: <bdi>{subject || service || reference}</bdi>
      </Link>{' '}
      <Tag data-look={status}>{STATUS_LABELS[status]}</Tag>
    </>
  );
}
