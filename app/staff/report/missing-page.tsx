import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { MISSING_DAYS, MISSING_LIST_PATH } from '../../../domain/addresses/missing';
import { counted } from '../../../domain/indian-format';
import { showDay } from '../../../domain/time/days';
import { Alert } from '~/ui/alert';
import { DESKTOP } from '~/ui/breakpoints';
import { ArrowLink } from '~/ui/button';
import { Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Panel, Row, SmallButton, Stack } from '../inbox/parts';
import { Warning } from '../inbox/warnings';
import { Done } from '../panel';
import { Rows } from '../reminders/rows';
import { StaffForm } from '../staff-form';
import type { Missing, MissingAnswer, MissingData } from './missing.server';
import { REPORT_PATH } from './words';

const Page = styled(Stack)`
  overflow-wrap: anywhere;
`;

const List = styled(Rows)`
  > li:first-child {
    padding-top: 0;
    border-top: 0;
  }

  form {
    display: grid;
    gap: 0.625rem 2rem;
    align-items: start;
  }

  ${DESKTOP} {
    --columns: minmax(0, 1fr) minmax(0, 2fr);

    form {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    [role='alert'] {
      grid-column: 1 / -1;
    }
  }
`;

const Outcome = styled(Done)`
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1rem;
  align-items: center;
  justify-content: space-between;
`;

function Facts({ address, visits, lastDay, linkedFrom }: Missing): ReactNode {
  return (
    <div>
      <b>
        <bdi>{address}</bdi>
      </b>
      <Note>
        {counted(visits, 'visit')}, {visits > 1 && 'the last '}on {showDay(lastDay)}
      </Note>
      {linkedFrom.startsWith('/') ? (
        <Note>
          Linked from your own{' '}
          <a href={linkedFrom}>{linkedFrom === '/' ? 'home page' : `page ${linkedFrom}`}</a>
        </Note>
      ) : (
        linkedFrom && <Note>Linked from {linkedFrom}</Note>
      )}
    </div>
  );
}

function Mending({ address, suggestion, studioHref }: Missing): ReactNode {
  const choose = suggestion ? 'Choose another' : 'Choose a page';
  return (
    <StaffForm>
      <input type="hidden" name="address" value={address} />
      {suggestion ? (
        <div>
          <input type="hidden" name="to" value={suggestion.path} />
          <p>
            Best match: <a href={suggestion.path}>{suggestion.title ?? suggestion.path}</a>
          </p>
          {suggestion.title && <Note>{suggestion.path}</Note>}
        </div>
      ) : (
        <Note>No page to suggest</Note>
      )}
      <Row>
        {suggestion && (
          <SmallButton name="intent" value="redirect" aria-label={`Redirect there: ${address}`}>
            Redirect there
          </SmallButton>
        )}
        <SmallButton as="a" $outline href={studioHref} aria-label={`${choose}: ${address}`}>
          {choose}
        </SmallButton>
        <SmallButton $outline name="intent" value="dismiss" aria-label={`Dismiss: ${address}`}>
          Dismiss
        </SmallButton>
      </Row>
    </StaffForm>
  );
}

function PutBack({ address }: { address: string }): ReactNode {
  return (
    <StaffForm>
      <input type="hidden" name="address" value={address} />
      <Row>
        <SmallButton $outline name="intent" value="put-back" aria-label={`Put back: ${address}`}>
          Put back
        </SmallButton>
      </Row>
    </StaffForm>
  );
}

function Answered({ answer }: { answer: MissingAnswer }): ReactNode {
  if ('problem' in answer) return <Alert>{answer.problem}</Alert>;
  const { done, address, next } = answer;
  return (
    <Outcome as="div">
      {done}
      {next === 'undo' && <PutBack address={address} />}
      {next === 'try' && (
        <SmallButton as="a" $outline href={address}>
          Try it
        </SmallButton>
      )}
    </Outcome>
  );
}

export function MissingPage(props: MissingData & { answer?: MissingAnswer }): ReactNode {
  const { addresses, total, dismissed, showsDismissed, isChecked, answer } = props;
  return (
    <Page>
      <div>
        <ArrowLink as={Link} to={showsDismissed ? MISSING_LIST_PATH : REPORT_PATH}>
          <Icon name="arrow-left" /> Back to {showsDismissed ? 'the list' : 'the report'}
        </ArrowLink>
        <h1>{showsDismissed ? 'Dismissed addresses' : 'Missing addresses'}</h1>
        <Note>
          Where visitors found no page, the most visited first. An address leaves when it has a page
          or a redirect, or after {MISSING_DAYS} days without a visit.
        </Note>
      </div>
      {!isChecked && (
        <Warning title="The pages cannot be read just now.">
          Until they can, none is suggested, and some of these may have been mended already.
        </Warning>
      )}
      {answer && <Answered answer={answer} />}
      <Panel as="div">
        {total === 0 ? (
          <p>
            {showsDismissed
              ? 'No address is dismissed.'
              : 'There is nothing to mend. Robots are left out, and so are you while you are signed in.'}
          </p>
        ) : (
          <List aria-label="Addresses">
            {addresses.map((missing) => (
              <li key={missing.address}>
                <Facts {...missing} />
                {showsDismissed ? <PutBack {...missing} /> : <Mending {...missing} />}
              </li>
            ))}
          </List>
        )}
      </Panel>
      {total > addresses.length && (
        <Note>
          These are the first {addresses.length} of {total}. The others move up as these leave.
        </Note>
      )}
      {!showsDismissed && dismissed > 0 && (
        <ArrowLink as={Link} to="?show=dismissed">
          {counted(dismissed, 'dismissed address', 'dismissed addresses')}{' '}
          <Icon name="arrow-right" />
        </ArrowLink>
      )}
    </Page>
  );
}
