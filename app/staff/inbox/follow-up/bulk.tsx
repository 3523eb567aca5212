import { Link } from '@remix-run/react';
import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import styled from 'styled-components';
import { Alert } from '~/ui/alert';
import { TABLET } from '~/ui/breakpoints';
import { Select, type Choice } from '~/ui/choices';
import { isOpen } from '../../../../domain/leads/open';
import type { Entry } from '../../../../server/records/enquiries';
import { Done } from '../../panel';
import { StaffForm } from '../../staff-form';
import { countOf, INBOX_PATH } from '../labels';
import { SmallButton } from '../parts';
import { Warning } from '../warnings';
import type { BulkDone, BulkRefused } from './bulk.server';
import { MAX_REASON_LENGTH, NO_OWNER, textsOf, writeSeen } from './fields';
import { Suggesting, USUAL_REASONS } from './inputs';

const Bar = styled.div`
  position: sticky;
  z-index: 2;
  bottom: 0.5rem;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0 0.5rem;
  align-items: end;
  margin-top: 0.5rem;
  padding: 0.25rem 1rem 0.375rem;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--white);
  box-shadow: 0 0.25rem 1.5rem rgb(var(--text-rgb) / 20%);

  > button {
    min-height: 3rem;
    margin-bottom: 0.5rem;
  }

  ${TABLET} {
    grid-template-columns: repeat(2, minmax(0, 1fr) auto);
    padding-inline: 1.75rem;

    > button:nth-of-type(1) {
      margin-right: 1.5rem;
    }
  }
`;

const Heading = styled.div`
  display: flex;
  grid-column: 1 / -1;
  gap: 1rem;
  align-items: center;
  min-height: 2.75rem;

  p {
    flex: 1;
    font-weight: 600;
  }

  p::before {
    content: counter(ticked) ' ';
  }

  button {
    min-height: 2.75rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 550;
    text-decoration: underline;
  }

  html:not([data-hydrated]) & [type='button'] {
    display: none;
  }
`;

const Form = styled(StaffForm)`
  counter-reset: ticked;

  [type='checkbox']:checked {
    counter-increment: ticked;
  }

  &:not(:has([type='checkbox']:checked)) ${Bar} {
    display: none;
  }

  /* What takes the focus stays clear of the bar. */
  &:has([type='checkbox']:checked) li :is(a, input) {
    scroll-margin-bottom: 14rem;
  }
`;

/** Clear of the link that covers its row. */
const Tick = styled.label`
  position: absolute;
  z-index: 1;
  top: 0.5rem;
  right: 0.5rem;
  display: grid;
  place-items: center;
  width: 2.75rem;
  height: 2.75rem;
  cursor: pointer;

  input {
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
    accent-color: var(--leaf);
  }

  ${TABLET} {
    left: 0.625rem;
  }
`;

export const canTick = ({ kind, status }: Entry): boolean => kind === 'enquiry' && isOpen(status);

export function TickLead({ entry, isTicked }: { entry: Entry; isTicked?: boolean }): ReactNode {
  const { status, ownerId } = textsOf(entry);
  return (
    <Tick>
      <input
        type="checkbox"
        name={`lead ${entry.id}`}
        value={writeSeen({ status, ownerId })}
        aria-label={`Tick ${entry.name}`}
        defaultChecked={isTicked}
      />
    </Tick>
  );
}

function tickAll({ currentTarget }: MouseEvent<HTMLButtonElement>): void {
  const boxes = currentTarget.form?.querySelectorAll<HTMLInputElement>('[type=checkbox]') ?? [];
  for (const box of boxes) box.checked = true;
}

export type BulkAnswer = BulkDone | BulkRefused;

interface BulkFormProps {
  entries: Entry[];
  owners: Choice[];
  answer?: BulkAnswer;
  children: ReactNode;
}

/** Surrounds the list. Its controls come up once a lead is ticked. */
export function BulkForm({ entries, owners, answer, children }: BulkFormProps): ReactNode {
  const shown = useRef<HTMLInputElement>(null);
  const refused = answer && 'problem' in answer ? answer : undefined;
  useEffect(() => {
    if (answer && 'done' in answer) shown.current?.form?.reset();
  }, [answer]);

  return (
    <Form preventScrollReset>
      <input ref={shown} type="hidden" name="shown" value={entries.map(({ id }) => id).join(' ')} />
      {/* Enter presses a form's first button, and the one place to type is the reason. */}
      <button hidden name="intent" value="close" />
      {children}
      {entries.some(canTick) && (
        <Bar role="group" aria-label="The ticked leads">
          <Heading>
            <p>ticked</p>
            <button type="button" onClick={tickAll}>
              Tick all
            </button>
          </Heading>
          <Select
            name="owner"
            label="Assign to"
            choices={[
              { value: '', label: 'Choose' },
              ...owners,
              { value: NO_OWNER, label: 'Nobody' },
            ]}
            defaultValue={refused?.typed.owner}
          />
          <SmallButton name="intent" value="assign">
            Assign
          </SmallButton>
          <Suggesting
            name="reason"
            label="Or close, because"
            usual={USUAL_REASONS}
            maxLength={MAX_REASON_LENGTH}
            defaultValue={refused?.typed.reason}
          />
          <SmallButton $outline name="intent" value="close">
            Close
          </SmallButton>
        </Bar>
      )}
    </Form>
  );
}

export function BulkResult({ answer }: { answer: BulkAnswer }): ReactNode {
  if ('problem' in answer) return <Alert key={answer.problem}>{answer.problem}</Alert>;
  const { done, left } = answer;
  return (
    <>
      <Done>
        {done} {left.length > 0 && `${countOf(left.length, 'was', 'were')} left alone:`}
      </Done>
      {left.map(({ id, name, why }) => (
        <Warning key={id} title={`${name}.`}>
          {why} <Link to={`${INBOX_PATH}/${id}`}>Open this lead</Link>.
        </Warning>
      ))}
    </>
  );
}
