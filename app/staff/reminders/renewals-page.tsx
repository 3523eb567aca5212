import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Alert } from '~/ui/alert';
import { DESKTOP } from '~/ui/breakpoints';
import { Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { counted, groupDigits } from '../../../domain/indian-format';
import { showTimeLeft } from '../../../domain/reminders/words';
import { showDay, type Day } from '../../../domain/time/days';
import type { Renewal, RenewalPeriod, RenewalsPage } from '../../../server/records/reminders';
import { INBOX_PATH, STATUS_LABELS } from '../inbox/labels';
import { PageHead } from '../inbox/page-head';
import { Panel, Row, SmallButton, Stack, Tag, Typed } from '../inbox/parts';
import { Warning } from '../inbox/warnings';
import { Done } from '../panel';
import { StaffForm } from '../staff-form';
import { Person, Rows } from './rows';
import { HALTS, people, showRenewalPeriod } from './words';

const Columns = styled(Stack)`
  ${DESKTOP} {
    grid-template-columns: 19rem minmax(0, 1fr);
    align-items: start;

    /* A quarter's link leads to its dates, which are already in view here. */
    > section {
      scroll-margin-top: 100vh;
    }
  }
`;

const Quarters = styled.nav`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(8.25rem, 45%), 1fr));
  gap: 0.5rem;

  a {
    display: grid;
    align-content: space-between;
    padding: 0.625rem 0.875rem;
    border-radius: 0.75rem;
    background: var(--white);
    font-size: var(--size-small);
    line-height: 1.35;
    text-decoration: none;
  }

  a:hover {
    background: var(--wash);
  }

  b {
    font-weight: 600;
  }

  a[aria-current='true'] {
    background: var(--fill);
    color: var(--on-fill);
  }

  ${DESKTOP} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const List = styled(Rows)`
  --columns: minmax(0, 2fr) minmax(0, 3fr) 10.5rem;

  /* So that what a form has to say takes the whole row. */
  form {
    display: contents;
  }

  button {
    justify-self: start;
  }

  && :is([data-done], [role='alert']) {
    grid-column: 1 / -1;
    margin: 0;
  }
`;

const Action = styled(Row)`
  flex-flow: column;
  align-items: start;
`;

export interface RenewalsPageProps extends RenewalsPage {
  today: Day;
  /** Unknown while the dataset is down. */
  isOn?: boolean;
  canMail: boolean;
}

export type RenewalAnswer = { leadId: string; isNew: boolean } | { problem: string };

const addressOf = ({ key }: RenewalPeriod, page = 1): string =>
  `?quarter=${key}&page=${page}#dates`;
const total = ({ named, others }: RenewalPeriod): number => named + others.dates;

function LeadAction({ subscriberId, dateId, day, lead, name, email, label }: Renewal): ReactNode {
  if (lead === 'withdrawn') return <Note>Its lead was erased or locked at their request.</Note>;
  if (lead) {
    return (
      <Action>
        <SmallButton as={Link} $outline to={`${INBOX_PATH}/${lead.id}`}>
          Open {lead.reference}
        </SmallButton>
        <Tag data-look={lead.status}>{STATUS_LABELS[lead.status]}</Tag>
      </Action>
    );
  }
  return (
    <StaffForm preventScrollReset>
      <input type="hidden" name="subscriber" value={subscriberId} />
      <input type="hidden" name="date" value={dateId} />
      <input type="hidden" name="day" value={day} />
      <SmallButton aria-label={`Make a lead: ${name || email}, ${label}`}>Make a lead</SmallButton>
    </StaffForm>
  );
}

function RenewalRow(props: { renewal: Renewal; today: Day; answer?: RenewalAnswer }): ReactNode {
  const { renewal, today, answer } = props;
  const { label, site, day, apply, lead } = renewal;
  const isAnswered = answer && 'leadId' in answer && typeof lead === 'object';
  return (
    <li>
      <Person {...renewal} />
      <div>
        <p>
          <b>
            <bdi>{label}</bdi>
          </b>
        </p>
        <p>
          {showDay(day)}, {showTimeLeft(today, day)}
        </p>
        <Note>
          Site: <bdi>{site}</bdi>
        </Note>
        {apply && day >= today && (
          <Note>
            {apply.by < today ? 'The day to apply by was' : 'Apply by'} <b>{showDay(apply.by)}</b>
            {!apply.confirmed && ' (not confirmed)'}
          </Note>
        )}
      </div>
      <LeadAction {...renewal} />
      {isAnswered && answer.leadId === lead.id && (
        <Done>
          {answer.isNew
            ? 'The lead is in the inbox. Nothing was sent to them.'
            : 'This has a lead already, so no second one was made.'}
        </Done>
      )}
    </li>
  );
}

function Notices({ isOn, canMail }: Pick<RenewalsPageProps, 'isOn' | 'canMail'>): ReactNode {
  if (isOn === undefined) {
    return (
      <Warning title={HALTS['no-content'].title}>
        Until it can, the days to apply are missing here, and no lead can be made.
      </Warning>
    );
  }
  if (isOn && canMail) return null;
  const { title, remedy } = HALTS[isOn ? 'no-smtp' : 'off'];
  return <Warning title={title}>{remedy}</Warning>;
}

export function Renewals(props: RenewalsPageProps & { answer?: RenewalAnswer }): ReactNode {
  const { periods, shown, renewals, page, pages, today, answer } = props;
  const { others } = shown;
  return (
    <>
      <PageHead keepsFilter={false}>Renewals due</PageHead>
      <Typed>
        The dates that subscribers gave for their reminders. Only people who ticked that the firm
        may contact them are named.
      </Typed>
      <Notices {...props} />
      {answer && 'problem' in answer && <Alert>{answer.problem}</Alert>}
      <Columns>
        <Quarters aria-label="Quarter">
          {periods
            .filter((period) => total(period) > 0 || period.key === shown.key)
            .map((period) => (
              <Link key={period.key} to={addressOf(period)} aria-current={period.key === shown.key}>
                <b>{showRenewalPeriod(period)}</b>{' '}
                <span>
                  {counted(total(period), 'date')}, {groupDigits(period.named)}&nbsp;named
                </span>
              </Link>
            ))}
        </Quarters>
        <Panel id="dates">
          <div>
            <h2>{showRenewalPeriod(shown)}</h2>
            <Note>
              {shown.key === 'lapsed'
                ? `Dates from ${showDay(shown.from)} to yesterday that are not marked as done or renewed.`
                : `Dates from ${shown.from === today ? 'today' : showDay(shown.from)}, soonest first. The day to apply may fall in an earlier quarter.`}
            </Note>
          </div>
          {total(shown) === 0 && <p>No subscriber has a date in this period.</p>}
          {others.dates > 0 && (
            <p>
              Not named: {counted(others.dates, 'date')}, of {people(others.people)} whom the firm
              may not contact.
            </p>
          )}
          {renewals.length > 0 && (
            <List aria-label="Renewals">
              {renewals.map((renewal) => (
                <RenewalRow
                  key={`${renewal.subscriberId} ${renewal.dateId}`}
                  {...{ renewal, today, answer }}
                />
              ))}
            </List>
          )}
          {pages > 1 && (
            <Row as="nav" aria-label="Pages">
              {page > 1 && (
                <SmallButton as={Link} $outline to={addressOf(shown, page - 1)}>
                  <Icon name="arrow-left" /> Sooner
                </SmallButton>
              )}
              {page < pages && (
                <SmallButton as={Link} $outline to={addressOf(shown, page + 1)}>
                  Later <Icon name="arrow-right" />
                </SmallButton>
              )}
              <Note>
                Page {page} of {groupDigits(pages)}
              </Note>
            </Row>
          )}
        </Panel>
      </Columns>
    </>
  );
}
