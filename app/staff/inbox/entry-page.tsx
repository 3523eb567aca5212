import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { DESKTOP, PHONE } from '~/ui/breakpoints';
import { Icon } from '~/ui/icon';
import type { Day } from '../../../domain/time/days';
import type { FullEntry, History } from '../../../server/records/enquiries';
import type { EntryAnswer } from './change-entry.server';
import { Delivery } from './delivery';
import { EntryTags } from './entry-tags';
import type { Choice } from '~/ui/choices';
import { FollowUpPanel } from './follow-up/panel';
import { INBOX_PATH } from './labels';
import { PageHead } from './page-head';
import { Particulars } from './particulars';
import { Row, SmallButton, Stack } from './parts';
import { replyLink, whatsAppLink } from './reply';
import { Timeline } from './timeline';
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

const Replies = styled(Row)`
  ${PHONE} {
    > * {
      flex-grow: 1;
    }
  }
`;

export interface EntryPageProps {
  entry: FullEntry;
  history: History;
  owners: Choice[];
  today: Day;
  isAdmin: boolean;
}

export function EntryPage(props: EntryPageProps & { answer?: EntryAnswer }): ReactNode {
  const { entry, history, owners, today, isAdmin, answer } = props;
  const contact = [entry.email, ...entry.phones].filter(Boolean).join(', ');
  return (
    <Stack>
      <PageHead under={`Reference ${entry.reference}`}>
        <bdi>{entry.name}</bdi>
      </PageHead>
      <EntryTags entry={entry} today={today} />
      <Replies>
        {entry.email && (
          <SmallButton as="a" href={replyLink(entry)}>
            <Icon name="mail" /> Reply by e-mail
          </SmallButton>
        )}
        {entry.phones.map((phone) => (
          <SmallButton key={phone} as="a" $outline={Boolean(entry.email)} href={`tel:${phone}`}>
            <Icon name="phone" /> Call {phone}
          </SmallButton>
        ))}
        {entry.mobiles.map((mobile, _, { length }) => (
          <SmallButton
            key={mobile}
            as="a"
            $outline
            href={whatsAppLink(mobile)}
            target="_blank"
            rel="noreferrer"
          >
            <Icon name="whatsapp" /> WhatsApp {length > 1 && mobile}
          </SmallButton>
        ))}
      </Replies>
      {entry.status === 'spam' && entry.suspicion && (
        <Warning title="This was held as likely spam.">{entry.suspicion}</Warning>
      )}
      <Columns>
        <Particulars entry={entry} />
        <Stack>
          <FollowUpPanel
            entry={entry}
            owners={owners}
            unsaved={answer && 'problem' in answer ? answer : undefined}
            isSaved={Boolean(answer && 'saved' in answer)}
          />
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
        <Timeline
          entry={entry}
          history={history}
          refused={answer && 'error' in answer ? answer : undefined}
        />
      </Columns>
    </Stack>
  );
}
