/** What the pages for reminders are made of: a form, a panel, and an entry. */
import type { FormHTMLAttributes, ReactNode } from 'react';
import styled from 'styled-components';
import { SITE_LANGUAGE } from '../../../domain/languages';
import { Alert } from '~/ui/alert';
import { Band } from '~/ui/band';
import { PHONE } from '~/ui/breakpoints';
import { Actions } from '~/ui/button';
import { Fold } from '~/ui/fold';
import { Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import type { Styled } from '~/ui/styled';
import type { Refusal } from './posts.server';
import type { EntryView, Preview } from './views';

/** Parts one under another, with a heading nearer to what it heads. */
export const Stack: Styled<'div'> = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem;
  align-content: start;
  max-width: 50rem;

  h2 {
    font-size: clamp(1.5rem, 1.25rem + 1vw, 2rem);
  }

  > * + h2 {
    margin-top: 1.5rem;
  }
`;

export const Panel: Styled<'div'> = styled(Stack)`
  padding: clamp(1rem, 3.2vw, 2.5rem);
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--card);
`;

export const Buttons: Styled<'div'> = styled(Actions)`
  margin-top: 0.25rem;

  ${PHONE} {
    > * {
      flex: 1 1 100%;
    }
  }
`;

/** These pages are for getting something done, so they keep less room than a page to read. */
export const Sheet: typeof Band = styled(Band)`
  --band-space: clamp(2rem, 1.2rem + 3.4vw, 4.5rem);
`;

const Faults = styled.ul`
  a {
    display: block;
    padding-block: 0.7rem;
    font-weight: 600;
  }
`;

const Sending = styled.form`
  min-width: 0;
  max-width: 50rem;

  &[aria-busy='true'] button {
    opacity: 0.6;
    cursor: progress;
  }
`;

/** Each field, or the row that it is in, has an anchor of this name. */
export const anchorOf = (field: string): string => `at-${field.replace(/^\w+\./, 'date-')}`;

function showFault(field: string, fault?: string): string | undefined {
  const row = field.split('.')[1];
  return row ? `Date ${Number(row) + 1}: ${fault}` : fault;
}

interface PostFormProps extends FormHTMLAttributes<HTMLFormElement> {
  refusal?: Refusal;
  /** It is long enough that a fault may be out of sight, so each is listed as a link. */
  isLong?: boolean;
}

/** It posts as plain HTML, to its own page unless told otherwise. `app/islands/reminders.ts` adds comforts. */
export function PostForm({ refusal, isLong, children, ...form }: PostFormProps): ReactNode {
  return (
    <Sending method="post" lang={SITE_LANGUAGE} noValidate data-reminders {...form}>
      <Alert hidden={!refusal}>
        {refusal?.message}
        {isLong && refusal?.errors && (
          <Faults>
            {Object.entries(refusal.errors).map(([field, fault]) => (
              <li key={field}>
                <a href={`#${anchorOf(field)}`}>{showFault(field, fault)}</a>
              </li>
            ))}
          </Faults>
        )}
      </Alert>
      {children}
    </Sending>
  );
}

export const Rows: Styled<'ul'> = styled.ul`
  > li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    padding-block: 1.125rem;
    border-top: 1px solid var(--rule);
  }

  h3 {
    font: 600 var(--size-lead) / 1.35 var(--sans);
    letter-spacing: 0;
  }
`;

const When = styled.p`
  color: var(--accent);
  font: 420 1.25rem / 1.3 var(--serif);
`;

const Reminded = styled.p`
  display: flex;
  gap: 0.5rem;
  margin-top: 0.25rem;
  font-size: var(--size-small);
  font-weight: 600;

  svg {
    margin-top: 0.15em;
    color: var(--accent);
  }
`;

/** A row's lesser actions, whether links or buttons. */
export const RowActions: Styled<'div'> = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
  margin-top: 0.5rem;

  > * {
    min-height: 2.75rem;
    padding: 0.25em 0.875em;
    font-size: var(--size-small);
  }
`;

export function EntryRow({
  entry: { title, when, notes, source, reminders },
  site,
  children,
}: {
  entry: EntryView;
  site?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <li>
      <h3>{title}</h3>
      {site && <Note>{site}</Note>}
      <When>{when}</When>
      {(notes[0] ?? source) && (
        <Note>
          {notes.join(' ')}{' '}
          {source && (
            // In a new tab, so that a page that came by post is still here afterwards.
            <a
              href={source.href}
              target="_blank"
              rel="noreferrer"
              aria-label={`Source: ${source.label}`}
            >
              {source.isNamed ? source.label : 'Source'}
            </a>
          )}
        </Note>
      )}
      {reminders && (
        <Reminded>
          <Icon name="clock" />
          {reminders}
        </Reminded>
      )}
      {children}
    </li>
  );
}

/** More filings than this are folded away, so that on a phone what follows is within reach. */
const OPEN_FILINGS = 3;

const MoreFilings = styled(Fold)`
  border-top: 1px solid var(--rule);

  summary {
    color: var(--accent);
    font-weight: 600;
  }
`;

/** All that was asked for, in words. */
export function PreviewRows({ preview: { dates, filings } }: { preview: Preview }): ReactNode {
  const rows = (entries: EntryView[]): ReactNode => (
    <Rows>
      {entries.map((entry, place) => (
        <EntryRow key={place} entry={entry} />
      ))}
    </Rows>
  );
  const open = filings.length > OPEN_FILINGS + 1 ? OPEN_FILINGS : filings.length;
  return (
    <div>
      {rows([...dates, ...filings.slice(0, open)])}
      {filings[open] && (
        <MoreFilings>
          <summary>And {filings.length - open} more filings</summary>
          {rows(filings.slice(open))}
        </MoreFilings>
      )}
      {filings[0] && <Note>Each filing is shown with its next date, and comes round again.</Note>}
    </div>
  );
}
