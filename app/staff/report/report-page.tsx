import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { MISSING_LIST_PATH } from '../../../domain/addresses/missing';
import { mayEdit } from '../../../domain/roles';
import type { Table } from '../../../server/records/report';
import { DESKTOP } from '~/ui/breakpoints';
import { ArrowLink } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { Panel, Row, Stack } from '../inbox/parts';
import { BreakdownTable, TableLinks } from './breakdown-table';
import { Chart } from './chart';
import { PeriodForm } from './period-form';
import type { ReportData, Shown } from './report.server';
import { FirstContact, OnTheSite, Totals } from './totals';
import { ADS_PATH, showPeriod } from './words';

const Ends = styled(Row)`
  justify-content: space-between;
`;

const Links = styled(Row)`
  gap: 0 2rem;
`;

const Pairs = styled(Stack)`
  > * {
    align-content: start;
  }

  ${DESKTOP} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

const Caveats = styled.p`
  padding: 0.875rem 1rem;
  border-radius: 0.75rem;
  background: var(--wash);
`;

function Body({
  figures,
  caveats,
  knowsServices,
  heading,
}: Shown & { heading: string }): ReactNode {
  const { total, counts, countedDays, tables } = figures;
  const isCounted = countedDays.length > 0;
  const tableOf = (table: Table, seen: number, isKnown = true): ReactNode => (
    <BreakdownTable
      table={table}
      breakdown={tables[table]}
      total={{ ...total, seen }}
      isCounted={isCounted && isKnown}
    />
  );
  const notes =
    knowsServices || !isCounted
      ? caveats
      : [...caveats, 'The services could not be read just now, so their views are not shown.'];

  return (
    <>
      <Totals figures={figures} heading={heading} />
      {notes.length > 0 && <Caveats>{notes.join(' ')}</Caveats>}
      {total.leads === 0 && !isCounted ? (
        <Panel as="div">
          <p>No lead came in this period. Choose a longer one, or come back once some have.</p>
        </Panel>
      ) : (
        <>
          <Pairs>
            <FirstContact figures={figures} />
            <OnTheSite figures={figures} />
          </Pairs>
          <TableLinks />
          <Pairs>
            {tableOf('source', total.seen)}
            {tableOf('campaign', total.seen)}
            {tableOf('landing', total.seen)}
            {tableOf('page', counts.view)}
            {tableOf('service', counts.view, knowsServices)}
            <Chart {...figures} />
          </Pairs>
        </>
      )}
    </>
  );
}

export function ReportPage({ period, today, role, outcome }: ReportData): ReactNode {
  const isRefused = 'problem' in outcome;
  return (
    <Stack>
      <Ends>
        <h1>Report</h1>
        <Links data-screen-only>
          {mayEdit({ role }) && (
            <ArrowLink as={Link} to={MISSING_LIST_PATH}>
              Missing addresses <Icon name="arrow-right" />
            </ArrowLink>
          )}
          {role === 'admin' && (
            <ArrowLink as={Link} to={ADS_PATH}>
              Export for Google Ads <Icon name="arrow-right" />
            </ArrowLink>
          )}
        </Links>
      </Ends>
      <PeriodForm period={period} today={today} refusal={isRefused ? outcome : undefined} />
      {!isRefused && <Body {...outcome} heading={showPeriod(period)} />}
    </Stack>
  );
}
