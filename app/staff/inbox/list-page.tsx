import { Link, useSearchParams } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Day } from '../../../domain/time/days';
import type { InboxPage, MailState, View } from '../../../server/records/enquiries';
import type { Role } from '../../../server/records/staff';
import { TABLET } from '~/ui/breakpoints';
import { Icon } from '~/ui/icon';
import { EntryList } from './entry-list';
import { readFilter, withParams } from './filter';
import { Filters } from './filters';
import { BulkForm, BulkResult, type BulkAnswer } from './follow-up/bulk';
import type { Choice } from '~/ui/choices';
import { INBOX_PATH } from './labels';
import type { Lapsing } from './lapsing.server';
import { Panel, Row, SmallButton } from './parts';
import { FOLDS, useFold } from './use-fold';
import { MailWarnings, Warning } from './warnings';

const Head = styled(Row)`
  ${FOLDS}

  /* A consultant may have no further pages. */
  &:has(> :empty) [aria-expanded] {
    display: none;
  }
`;

const Title = styled(Row)`
  flex: 1 1 18rem;
  margin-right: auto;

  h1 {
    margin-right: auto;
  }

  ${TABLET} {
    flex: none;
    gap: 1.5rem;
  }
`;

const Tools = styled(Row)`
  gap: 0 1.25rem;

  a {
    color: var(--accent);
    font-weight: 550;
    line-height: 2.75rem;
  }
`;

const NONE_IN: Record<View, string> = {
  mine: 'You have no open leads.',
  overdue: 'No lead is overdue.',
  unassigned: 'Every open lead has an owner.',
};

export interface ListPageProps {
  page: InboxPage;
  owners: Choice[];
  today: Day;
  role: Role;
  /** A consultant gets neither: one counts applications, and the other leads to the Studio. */
  mail?: MailState;
  lapsing?: Lapsing[];
}

interface Additions {
  answer?: BulkAnswer;
  /** Of other pages below the inbox. */
  warnings: ReactNode;
  links: ReactNode;
}

export function ListPage(props: ListPageProps & Additions): ReactNode {
  const { page, owners, today, role, mail, lapsing = [], answer, warnings, links } = props;
  const [params] = useSearchParams();
  const { view, ...others } = readFilter(params);
  const isFiltered = Object.values(others).some(Boolean) || params.get('from');
  const whyEmpty = isFiltered ? 'Nothing matches.' : view && NONE_IN[view];
  const [first, next] = view === 'overdue' ? ['First', 'Next'] : ['Newest', 'Older'];
  const { isFolded, toggle } = useFold('More');
  const ticked = answer && 'typed' in answer ? answer.typed.ticked : undefined;
  return (
    <>
      {mail && <MailWarnings mail={mail} />}
      {warnings}
      {page.cvsFull && (
        <Warning title="There is little or no room for more files.">
          CVs and files sent with a form may be refused until whoever runs the site raises
          CV_QUOTA_MB or frees the disk.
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
      <Head>
        <Title>
          <h1>Inbox</h1>
          <SmallButton as={Link} to={`${INBOX_PATH}/new`}>
            <Icon name="plus" /> Add a lead
          </SmallButton>
          {toggle}
        </Title>
        <Tools data-folded={isFolded}>
          {links}
          {role === 'admin' && (
            <>
              <Link to={`${INBOX_PATH}/owners`}>Owners by service</Link>
              <a href={`${INBOX_PATH}/export${withParams(params)}`}>Export CSV</a>
              <Link to={`${INBOX_PATH}/person`}>One person&apos;s data</Link>
            </>
          )}
        </Tools>
      </Head>
      <Filters
        services={page.services}
        counts={page.counts}
        seesApplications={role !== 'consultant'}
      />
      {answer && <BulkResult answer={answer} />}
      {page.entries.length > 0 ? (
        <BulkForm entries={page.entries} owners={owners} answer={answer}>
          <EntryList entries={page.entries} today={today} ticked={ticked} />
        </BulkForm>
      ) : (
        <Panel as="div" role="status">
          {whyEmpty ? (
            <p>
              {whyEmpty} <Link to={INBOX_PATH}>Show everything</Link>
            </p>
          ) : (
            <p>Enquiries appear here as they arrive.</p>
          )}
        </Panel>
      )}
      <Row>
        {params.get('from') && (
          <SmallButton as={Link} $outline to={withParams(params)}>
            <Icon name="arrow-left" /> {first}
          </SmallButton>
        )}
        {page.next && (
          <SmallButton as={Link} $outline to={withParams(params, { from: page.next })}>
            {next} <Icon name="arrow-right" />
          </SmallButton>
        )}
      </Row>
    </>
  );
}
