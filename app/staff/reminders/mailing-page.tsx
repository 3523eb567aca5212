import { Fragment, type ReactNode } from 'react';
import styled from 'styled-components';
import { Alert } from '~/ui/alert';
import { Note } from '~/ui/heading';
import { counted, groupDigits } from '../../../domain/indian-format';
import { showDay } from '../../../domain/time/days';
import type {
  ListedMove,
  NamedUndelivered,
  Reason,
  Standing,
} from '../../../server/records/reminders';
import { PageHead } from '../inbox/page-head';
import { Panel, Row, SmallButton, Stack, Tag } from '../inbox/parts';
import { Warning } from '../inbox/warnings';
import { Done } from '../panel';
import { StaffForm } from '../staff-form';
import { Tiles } from '../tiles';
import { Person, Rows } from './rows';
import { HALTS, REASONS, showMove, showReason, type Outlook } from './words';

const Page = styled(Stack)`
  max-width: 52rem;

  h3 {
    font: 600 1.0625rem / 1.5 var(--sans);
    letter-spacing: 0;
  }
`;

const Part = styled(Stack)`
  gap: 0.5rem;
  padding-top: 1rem;
  border-top: 1px solid var(--rule);

  b {
    font-weight: 600;
  }

  summary {
    color: var(--accent);
    font-weight: 550;
    padding-block: 0.625rem;
    cursor: pointer;
  }
`;

/** A longer list of names starts folded, so that it hides no other reason. */
const MOST_UNFOLDED = 5;

export interface UndeliveredGroup {
  reason: Reason;
  total: number;
  named: NamedUndelivered[];
  unnamed: number;
}

export interface MailingPageProps extends Standing, Outlook {
  /** Unknown while the dataset is down. */
  moves?: ListedMove[];
  undelivered: UndeliveredGroup[];
  lastError?: string;
}

export type MailingAnswer = { done: string; filingId?: string } | { problem: string };

function MoveTag({ state, untold }: ListedMove): ReactNode {
  if (state === 'held') return <Tag>Held back</Tag>;
  if (state === 'reverted') return <Tag data-look="due">Check this date</Tag>;
  if (state === 'waiting') return <Tag data-look="due">Not sent yet</Tag>;
  return untold > 0 ? <Tag data-look="due">Not all told</Tag> : <Tag data-look="won">Finished</Tag>;
}

const HOLD = ['hold', 'Do not send'];
const CHOICES = {
  waiting: [HOLD],
  held: [['send', 'Send it after all']],
  reverted: [['send', 'Tell them'], HOLD],
};

function Move(props: { move: ListedMove; outlook: Outlook; done?: string }): ReactNode {
  const { move, outlook, done } = props;
  const { filingId, label, was, due, on, state } = move;
  return (
    <Part as="li">
      <Row>
        <h3>{label}</h3>
        <MoveTag {...move} />
      </Row>
      <div>
        <p>
          Moved from {showDay(was)} to <b>{showDay(due)}</b>.
        </p>
        <Note>Changed on {showDay(on)}</Note>
      </div>
      <p>{showMove(move, outlook)}</p>
      {state !== 'released' && (
        <StaffForm preventScrollReset>
          <input type="hidden" name="filing" value={filingId} />
          <input type="hidden" name="due" value={due} />
          {CHOICES[state].map(([intent, words]) => (
            <Fragment key={intent}>
              <SmallButton $outline name="intent" value={intent} aria-label={`${words}: ${label}`}>
                {words}
              </SmallButton>{' '}
            </Fragment>
          ))}
        </StaffForm>
      )}
      {done && <Done>{done}</Done>}
    </Part>
  );
}

function Group(props: UndeliveredGroup & Pick<MailingPageProps, 'halt' | 'lastError'>): ReactNode {
  const { reason, total, named, unnamed, halt, lastError } = props;
  return (
    <Part>
      <Row>
        <h3>{REASONS[reason].title}</h3>
        <Tag data-look="trouble">{counted(total, 'reminder')}</Tag>
      </Row>
      <p>{showReason(reason, halt)}</p>
      {reason === 'failed' && lastError && <Note>The last error: {lastError}</Note>}
      {named.length > 0 && (
        <details open={named.length <= MOST_UNFOLDED}>
          <summary>People you may contact</summary>
          <Rows>
            {named.map(({ day, label, site, ...person }, place) => (
              <li key={place}>
                <Person {...person} />
                <div>
                  <p>
                    <bdi>{label ?? 'Their nearest date'}</bdi>: {showDay(day)}
                  </p>
                  {site && (
                    <Note>
                      Site: <bdi>{site}</bdi>
                    </Note>
                  )}
                </div>
              </li>
            ))}
          </Rows>
        </details>
      )}
      {unnamed > 0 && <Note>{counted(unnamed, 'of these is', 'of these are')} not named.</Note>}
    </Part>
  );
}

function Paused({ paused }: Pick<Standing, 'paused'>): ReactNode {
  return (
    <Part>
      <h3>{counted(paused, 'address is', 'addresses are')} paused</h3>
      <p>
        If many were refused at once, the fault may have been with the firm’s own mail server. Once
        that is put right, end the pause. An address that is refused again is paused again.
      </p>
      <StaffForm preventScrollReset>
        <SmallButton $outline name="intent" value="resume">
          End the pause
        </SmallButton>
      </StaffForm>
    </Part>
  );
}

/** How the mailing of reminders stands, and the little that staff may need to do about it. */
export function MailingPage(props: MailingPageProps & { answer?: MailingAnswer }): ReactNode {
  const { halt, dailyCap, paused, moves, undelivered, lastError, answer } = props;
  const { done, filingId } = answer && 'done' in answer ? answer : {};
  return (
    <Page>
      <PageHead>Reminders</PageHead>
      {halt && <Warning title={HALTS[halt].title}>{HALTS[halt].remedy}</Warning>}
      {answer && 'problem' in answer && <Alert>{answer.problem}</Alert>}
      <Panel>
        <h2>How things stand</h2>
        <Tiles
          of={{
            Subscribers: groupDigits(props.subscribers),
            'May be contacted': groupDigits(props.mayContact),
            Paused: groupDigits(paused),
            'Yet to confirm': groupDigits(props.unconfirmed),
          }}
        />
        <Note>
          {!halt &&
            'Reminders go between 7 am and noon, Indian time, with at most one mail a day to a person. '}
          The daily cap is {counted(dailyCap, 'mail')}, nearest dates first. Whoever runs the site
          can change it with REMINDER_DAILY_CAP.
        </Note>
      </Panel>
      {moves && (
        <Panel>
          <h2>Changes of date</h2>
          {moves.length === 0 ? (
            <p>
              None in the last 30 days. When a filing’s date is extended or changed in the Studio,
              it shows here before anyone is told.
            </p>
          ) : (
            <Stack as="ul">
              {moves.map((move) => (
                <Move
                  key={move.filingId}
                  move={move}
                  outlook={props}
                  done={filingId === move.filingId ? done : undefined}
                />
              ))}
            </Stack>
          )}
        </Panel>
      )}
      <Panel id="undelivered">
        <h2>Undelivered reminders</h2>
        {undelivered.length === 0 ? (
          <p>None so far.</p>
        ) : (
          <Note>
            Only people who ticked that the firm may contact them are named, and at most 200.
          </Note>
        )}
        {undelivered.map((group) => (
          <Group key={group.reason} {...group} halt={halt} lastError={lastError} />
        ))}
        {paused > 0 && <Paused paused={paused} />}
        {done && !filingId && <Done>{done}</Done>}
      </Panel>
    </Page>
  );
}
