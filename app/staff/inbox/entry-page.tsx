import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { DESKTOP } from '~/ui/breakpoints';
import { Icon } from '~/ui/icon';
import type { FullEntry } from '../../../server/records/enquiries';
import { StaffForm } from '../staff-form';
import { Delivery } from './delivery';
import { EntryTags } from './entry-tags';
import { INBOX_PATH, STATUS_LABELS } from './labels';
import { Notes, type RefusedNote } from './notes';
import { PageHead } from './page-head';
import { Particulars } from './particulars';
import { Panel, Row, SmallButton, Stack } from './parts';
import { replyLink } from './reply';
import { Told } from './told';
import { Warning } from './warnings';

const Columns = styled(Stack)`
  ${DESKTOP} {
    grid-template-columns: minmax(0, 1fr) 24rem;
    grid-template-rows: auto 1fr;
    align-items: start;

    > div {
      grid-row: span 2;
    }
  }
`;

interface EntryPageProps {
  entry: FullEntry;
  isAdmin: boolean;
  refusedNote?: RefusedNote;
}

export function EntryPage({ entry, isAdmin, refusedNote }: EntryPageProps): ReactNode {
  const contact = [entry.email, ...entry.phones].join(', ');
  return (
    <Stack>
      <PageHead>
        <bdi>{entry.name}</bdi>
      </PageHead>
      <EntryTags entry={entry} />
      <Row>
        <SmallButton as="a" href={replyLink(entry)}>
          <Icon name="mail" /> Reply by e-mail
        </SmallButton>
        {entry.phones.map((phone) => (
          <SmallButton key={phone} as="a" $outline href={`tel:${phone}`}>
            <Icon name="phone" /> Call {phone}
          </SmallButton>
        ))}
      </Row>
      {entry.status === 'spam' && entry.suspicion && (
        <Warning title="This was held as likely spam.">{entry.suspicion}</Warning>
      )}
      <Columns>
        <Particulars entry={entry} />
        <Stack>
          <Panel>
            <h2>Status</h2>
            <Row as={StaffForm} preventScrollReset>
              {Object.entries(STATUS_LABELS).map(([status, label]) => (
                <SmallButton
                  key={status}
                  $outline
                  name="status"
                  value={status}
                  aria-pressed={status === entry.status}
                >
                  {label}
                </SmallButton>
              ))}
            </Row>
          </Panel>
          <Delivery entry={entry} />
          <Told entry={entry} />
          {isAdmin && (
            <SmallButton
              as={Link}
              $outline
              to={`${INBOX_PATH}/person?contact=${encodeURIComponent(contact)}`}
            >
              Export or erase this person&apos;s data
            </SmallButton>
          )}
        </Stack>
        <Notes key={entry.id} entry={entry} refused={refusedNote} />
      </Columns>
    </Stack>
  );
}
