import type { ReactNode } from 'react';
import styled from 'styled-components';
import { When } from '../when';
import { TABLET } from '~/ui/breakpoints';
import { safeHref } from '../../../domain/addresses/links';
import type { FullEntry } from '../../../server/records/enquiries';
import { INBOX_PATH, showSize } from './labels';
import { Panel, Typed } from './parts';

const Facts = styled.dl`
  display: grid;
  gap: 0 1.5rem;
  padding-top: 1rem;
  border-top: 1px solid var(--rule);

  dt {
    color: var(--muted);
    font-size: var(--size-small);
    line-height: 1.6rem;
  }

  dd {
    margin-bottom: 0.5rem;
  }

  a {
    color: var(--accent);
  }

  ${TABLET} {
    grid-template-columns: 9rem minmax(0, 1fr);
  }
`;

/** Staff word the questions, which can be long, so each stands above its answer. */
const Answers = styled(Facts)`
  && {
    grid-template-columns: minmax(0, 1fr);
    padding: 0;
    border: 0;
  }

  dd {
    white-space: pre-wrap;
  }
`;

/** The visitor's browser supplied the path, so it is a link only if it stays on this site. */
function pageLink(path: string, words = path === '/' ? 'Home' : path): ReactNode {
  const href = safeHref(path);
  return href?.startsWith('/') ? <a href={href}>{words}</a> : path;
}

type Fact = [label: string, value: ReactNode];

function listed(facts: Fact[]): ReactNode {
  return facts.flatMap(([label, value], place) =>
    value
      ? [
          <dt key={place} dir="auto">
            {label}
          </dt>,
          <dd key={`${place}:`}>{value}</dd>,
        ]
      : [],
  );
}

function fileLink(path: string, { fileName, size }: { fileName: string; size: number }): ReactNode {
  return (
    <>
      <a href={path}>{fileName}</a> ({showSize(size)})
    </>
  );
}

/** Everything that the sender gave, and where it came from. */
export function Particulars({ entry }: { entry: FullEntry }): ReactNode {
  const { cv, files, arrival } = entry;
  const path = `${INBOX_PATH}/${entry.id}`;
  const answers = [
    ...entry.answers.map(({ question, answer }): Fact => [question, answer]),
    ...[...new Set(files.map(({ question }) => question))].map((question): Fact => [
      question,
      files
        .filter((file) => file.question === question)
        .map((file) => <p key={file.place}>{fileLink(`${path}/files/${file.place}`, file)}</p>),
    ]),
  ];
  const facts: Record<string, ReactNode> = {
    CV: cv && fileLink(`${path}/cv`, cv),
    'E-mail': entry.email,
    Phone: entry.number,
    City: entry.city,
    Service: entry.service,
    'Compliance check': pageLink(entry.checkerResult, 'See their answers and result'),
    Form: entry.form !== entry.subject && entry.form,
    'Sent from': pageLink(entry.page),
    Received: <When at={entry.receivedAt} />,
    'Privacy notice': entry.notice,
  };
  const origin: Record<string, ReactNode> = {
    Source: entry.kind === 'enquiry' && entry.source,
    Medium: arrival.utm_medium,
    Campaign: arrival.utm_campaign || entry.campaign,
    Keyword: arrival.utm_term,
    Advert: arrival.utm_content,
    'Referring site': arrival.referrer !== entry.source && arrival.referrer,
    'First page': pageLink(arrival.landing_page),
  };
  return (
    <Panel>
      <h2 dir="auto">{entry.subject || 'Message'}</h2>
      {entry.message && <Typed dir="auto">{entry.message}</Typed>}
      {answers.length > 0 && <Answers>{listed(answers)}</Answers>}
      <Facts>{listed(Object.entries(facts))}</Facts>
      {Object.values(origin).some(Boolean) && <Facts>{listed(Object.entries(origin))}</Facts>}
    </Panel>
  );
}
