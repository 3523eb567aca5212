import { Link, useLocation } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { When } from '../when';
import { DESKTOP, TABLET } from '~/ui/breakpoints';
import { Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import type { Entry } from '../../../server/records/enquiries';
import { EntryTags } from './entry-tags';
import { INBOX_PATH } from './labels';
import { Row, SmallButton } from './parts';
import { replyLink } from './reply';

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

    > :nth-child(2) {
      grid-row: span 2;
    }
  }

  ${DESKTOP} {
    grid-template-columns: 15rem minmax(0, 1fr) 14.5rem;

    > :nth-child(2) {
      grid-row: auto;
    }
  }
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
  ${DESKTOP} {
    justify-content: end;
  }

  a {
    position: relative;
  }
`;

export function EntryList({ entries }: { entries: Entry[] }): ReactNode {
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
              <When at={entry.receivedAt} />
            </Note>
          </div>
          <div>
            <Gist>
              {entry.subject && <b>{entry.subject} · </b>}
              {entry.message || entry.email}
            </Gist>
            <EntryTags entry={entry} />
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
            <SmallButton
              as="a"
              $outline
              href={replyLink(entry)}
              aria-label={`E-mail ${entry.name}`}
            >
              <Icon name="mail" /> E-mail
            </SmallButton>
          </Replies>
        </Item>
      ))}
    </List>
  );
}
