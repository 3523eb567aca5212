import { Link, useSearchParams } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { InboxPage, MailState } from '../../../server/records/enquiries';
import { Icon } from '~/ui/icon';
import { EntryList } from './entry-list';
import { readFilter, withParams } from './filter';
import { Filters } from './filters';
import { INBOX_PATH } from './labels';
import type { Lapsing } from './lapsing.server';
import { Panel, Row, SmallButton } from './parts';
import { MailWarnings, Warning } from './warnings';

const Ends = styled(Row)`
  justify-content: space-between;
`;

const Tools = styled(Row)`
  gap: 0 1.25rem;

  a {
    color: var(--accent);
    font-weight: 550;
    line-height: 2.75rem;
  }
`;

export interface ListPageProps {
  page: InboxPage;
  mail: MailState;
  lapsing: Lapsing[];
  isAdmin: boolean;
}

export function ListPage({ page, mail, lapsing, isAdmin }: ListPageProps): ReactNode {
  const [params] = useSearchParams();
  const filtered = Object.values(readFilter(params)).some(Boolean);
  return (
    <>
      <MailWarnings mail={mail} />
      {page.cvsFull && (
        <Warning title="There is little or no room for more CVs.">
          Applicants may be turned away until whoever runs the site raises CV_QUOTA_MB or frees the
          disk.
        </Warning>
      )}
      {lapsing.map(({ id, title, warning }) => (
        <Warning key={id} title={`Accreditation: ${title}.`}>
          {warning}.{' '}
          <a
            href={`/studio/intent/edit/id=${encodeURIComponent(id)};type=accreditation;path=validUntil`}
          >
            Enter its new date, or unpublish it
          </a>
          .
        </Warning>
      ))}
      <Ends>
        <h1>Inbox</h1>
        <Tools>
          <Link to={`${INBOX_PATH}/chart`}>Chart</Link>
          {isAdmin && (
            <>
              <a href={`${INBOX_PATH}/export${withParams(params)}`}>Export CSV</a>
              <Link to={`${INBOX_PATH}/person`}>One person&apos;s data</Link>
            </>
          )}
        </Tools>
      </Ends>
      <Filters services={page.services} counts={page.counts} />
      {page.entries.length > 0 ? (
        <EntryList entries={page.entries} />
      ) : (
        <Panel as="div" role="status">
          {filtered ? (
            <p>
              Nothing matches. <Link to={INBOX_PATH}>Show everything</Link>
            </p>
          ) : (
            <p>Enquiries and job applications appear here as they arrive.</p>
          )}
        </Panel>
      )}
      <Row>
        {params.get('from') && (
          <SmallButton as={Link} $outline to={withParams(params)}>
            <Icon name="arrow-left" /> Newest
          </SmallButton>
        )}
        {page.next && (
          <SmallButton as={Link} $outline to={withParams(params, { from: page.next })}>
            Older <Icon name="arrow-right" />
          </SmallButton>
        )}
      </Row>
    </>
  );
}
