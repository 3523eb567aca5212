import { Link, useLocation } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { When } from '../when';
import { DESKTOP, TABLET } from '~/ui/breakpoints';
import { Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import type { Day } from '../../../domain/time/days';
import type { Entry } from '../../../server/records/enquiries';
import { EntryTags } from './entry-tags';
import { canTick, TickLead } from './follow-up/bulk';
import { INBOX_PATH } from './labels';
import { Row, SmallButton } from './parts';
import { replyLink, whatsAppLink } from './reply';

const List = styled.ul`
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--white);
`;

const Item = styled.li`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem 2rem;
  align-items: start;
  padding: 1.125rem clamp(1.125rem, 2.4vw, 1.75rem);

  & + & {
    border-top: 1px solid var(--rule);
  }

  &:hover {
    background: #fbfaf6;
  }

  && h2 {
    padding-right: 2.25rem;
    font: 600 1.0625rem / 1.5 var(--sans);
    letter-spacing: 0;
  }

  h2 a {
    text-decoration: none;

    /* The whole row opens the entry, and the reply buttons sit above it. */
    &::after {
      content: '';
      position: absolute;
      inset: 0;
    }
  }

  ${TABLET} {
    grid-template-columns: 14rem minmax(0, 1fr);
    padding-left: 3.625rem;

    && h2 {
      padding-right: 0;
    }

    > :nth-child(2) {
      grid-row: span 2;
    }
  }

  ${DESKTOP} {
    grid-template-columns: 15rem minmax(0, 1fr) 19rem;

    > :nth-child(2) {
      grid-row: auto;
    }
  }
`;

const Reference = styled.span`
  white-space: nowrap;
`;

const Gist = styled.p`
  display: -webkit-box;
  overflow: hidden;
  margin-bottom: 0.5rem;
  color: var(--muted);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;

  b {
    color: var(--ink);
    font-weight: 550;
  }
`;

const Replies = styled(Row)`
  gap: 0.375rem;

  ${DESKTOP} {
    justify-content: end;
  }

  /* Three abreast on a phone. */
  && a {
    position: relative;
    gap: 0.35em;
    padding-inline: 0.7em;
    font-size: var(--size-small);
  }
`;

interface EntryListProps {
  entries: Entry[];
  today: Day;
  ticked?: string[];
}

export function EntryList({ entries, today, ticked }: EntryListProps): ReactNode {
  const { search } = useLocation();
  return (
    <List aria-label="Enquiries">
      {entries.map((entry) => (
        <Item key={entry.id}>
          <div>
            <h2>
              <Link to={`${INBOX_PATH}/${entry.id}${search}`}>
                <bdi>{entry.name}</bdi>
              </Link>
            </h2>
            <Note>
              <When at={entry.receivedAt} /> · <Reference>{entry.reference}</Reference>
            </Note>
            {canTick(entry) && <TickLead entry={entry} isTicked={ticked?.includes(entry.id)} />}
          </div>
          <div>
            <Gist>
              {entry.subject && <b>{entry.subject} · </b>}
              {entry.message || entry.email || entry.number}
            </Gist>
            <EntryTags entry={entry} today={today} />
          </div>
          <Replies>
            {entry.phones[0] && (
              <SmallButton
                as="a"
                $outline
                href={`tel:${entry.phones[0]}`}
                aria-label={`Call ${entry.name}`}
              >
                <Icon name="phone" /> Call
              </SmallButton>
            )}
            {entry.email && (
              <SmallButton
                as="a"
                $outline
                href={replyLink(entry)}
                aria-label={`E-mail ${entry.name}`}
              >
                <Icon name="mail" /> E-mail
              </SmallButton>
            )}
            {entry.mobiles[0] && (
              <SmallButton
                as="a"
                $outline
                href={whatsAppLink(entry.mobiles[0])}
                target="_blank"
                rel="noreferrer"
                aria-label={`WhatsApp ${entry.name}`}
              >
                <Icon name="whatsapp" /> WhatsApp
              </SmallButton>
            )}
          </Replies>
        </Item>
      ))}
    </List>
  );
}
