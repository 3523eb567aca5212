import { useNavigation } from '@remix-run/react';
import { useMemo, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { Alert } from '~/ui/alert';
import { Select, type Choice } from '~/ui/choices';
import { Field } from '~/ui/field';
import { MAX_RUPEES_LENGTH, showRupees } from '../../../../domain/leads/rupees';
import { showDay, showWeekday } from '../../../../domain/time/days';
import type { Entry } from '../../../../server/records/enquiries';
import { Done } from '../../panel';
import { StaffForm } from '../../staff-form';
import { STATUS_LABELS } from '../labels';
import { Panel, Row, SmallButton } from '../parts';
import {
  FIRST_YEAR,
  LAST_YEAR,
  MAX_REASON_LENGTH,
  readField,
  textsOf,
  writeSeen,
  type Texts,
} from './fields';
import { NOBODY, Suggesting, USUAL_REASONS } from './inputs';
import type { Unsaved } from './save.server';
import { useSeen } from './use-seen';

const Fields = styled.fieldset`
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
`;

const Details = styled.div`
  margin-top: 1rem;
  padding-top: 1rem;
  border-top: 1px solid var(--rule);

  > button {
    margin-top: 0.5rem;
  }

  [data-done] {
    margin-top: 0.75rem;
  }
`;

interface FollowUpProps {
  entry: Entry;
  owners: Choice[];
  unsaved?: Unsaved;
  isSaved: boolean;
}

/** The amount in full, so that a slip of a zero or a lakh shows before it is saved. */
function echo(typed: string): string | undefined {
  const read = readField('quotedRupees', typed);
  return 'value' in read && read.value !== null ? `That is ${showRupees(read.value)}.` : undefined;
}

/** The day in words, because a browser set up for America shows its month first. */
function echoDay(typed: string | undefined): string | undefined {
  const read = readField('nextActionOn', typed ?? '');
  const day = 'value' in read && read.value;
  return day ? `${showWeekday(day)}, ${showDay(day)}.` : undefined;
}

/** An entry's status, and for a lead all else that staff decide. Any button saves all that was typed. */
export function FollowUpPanel({ entry, owners, unsaved, isSaved }: FollowUpProps): ReactNode {
  const isLead = entry.kind === 'enquiry';
  const stored = useMemo((): Texts => {
    const { status, lostReason, ...others } = textsOf(entry);
    return status === 'closed' ? { ...others, lostReason } : others;
  }, [entry]);
  const { within, seen } = useSeen(stored, unsaved?.seen);
  /** What has been typed since the lead was last loaded. */
  const [edit, setEdit] = useState<{ of: Entry; amount: string; day: string }>();
  const edited = edit?.of === entry ? edit : undefined;
  const field = (name: keyof Texts) => ({
    name,
    defaultValue: unsaved?.typed[name] ?? stored[name],
    error: unsaved?.errors?.[name],
  });
  const before = writeSeen({ ...(isLead && seen), status: entry.status });
  // A second change would be judged by what the form held before the first, so it has to wait.
  const isSaving = useNavigation().formData?.has('before');

  return (
    <Panel>
      <h2>{isLead ? 'Follow-up' : 'Status'}</h2>
      <StaffForm
        preventScrollReset
        onChange={({ currentTarget: form }) =>
          setEdit({
            of: entry,
            amount: (form.quotedRupees as HTMLInputElement).value,
            day: (form.nextActionOn as HTMLInputElement).value,
          })
        }
      >
        <input ref={within} type="hidden" name="before" value={before} />
        <Fields disabled={isSaving}>
          {/* Enter presses a form's first button, which must not be a status. */}
          <button hidden />
          <Row role="group" aria-label="Status">
            {Object.entries(STATUS_LABELS).map(([status, label]) => (
              <SmallButton
                key={status}
                $outline
                name="status"
                value={status}
                aria-pressed={status === entry.status}
              >
                {label}
              </SmallButton>
            ))}
          </Row>
          {isLead && (
            <Details>
              {entry.status === 'closed' && (
                <Suggesting
                  {...field('lostReason')}
                  label="Why was it lost?"
                  usual={USUAL_REASONS}
                  maxLength={MAX_REASON_LENGTH}
                />
              )}
              <Select {...field('ownerId')} label="Owner" choices={[NOBODY, ...owners]} />
              <Field
                {...field('nextActionOn')}
                label="Next action"
                type="date"
                min={`${FIRST_YEAR}-01-01`}
                max={`${LAST_YEAR}-12-31`}
                hint={
                  echoDay(edited?.day ?? field('nextActionOn').defaultValue) ??
                  'The day to ring or write again.'
                }
              />
              <Field
                {...field('quotedRupees')}
                label="Quoted value"
                autoComplete="off"
                maxLength={MAX_RUPEES_LENGTH}
                hint={echo(edited?.amount ?? '') ?? 'In rupees: 45,000, 50k, 1.5 lakh or 1.2 cr.'}
              />
              <SmallButton>Save</SmallButton>
              {isSaved && !edited && <Done>Saved.</Done>}
            </Details>
          )}
        </Fields>
        {unsaved && <Alert key={unsaved.problem}>{unsaved.problem}</Alert>}
      </StaffForm>
    </Panel>
  );
}
