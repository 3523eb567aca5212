import { useNavigation } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Field } from '~/ui/field';
import { Note as Small } from '~/ui/heading';
import type { FullEntry, History } from '../../../server/records/enquiries';
import { StaffForm } from '../staff-form';
import { When } from '../when';
import { describeChange } from './follow-up/describe-change';
import { OtherEntryLink } from './other-entry';
import { Panel, SmallButton, Typed } from './parts';
import { useNoteDraft } from './use-note-draft';

const Line = styled.li`
  position: relative;
  margin-left: 0.3rem;
  padding: 0 0 0.875rem 1.25rem;
  border-left: 1px solid var(--rule);

  &:last-child {
    padding-bottom: 0;
    border-color: transparent;
  }

  &::before {
    content: '';
    position: absolute;
    top: 0.5rem;
    left: calc(-0.3rem - 0.5px);
    width: 0.6rem;
    height: 0.6rem;
    border: 2px solid var(--accent);
    border-radius: 50%;
    background: var(--white);
  }
`;

const Written = styled(Typed)`
  width: fit-content;
  padding: 0.375rem 0.75rem;
  border-radius: 0.75rem;
  background: var(--paper);
`;

/** A note that was not saved, to show again with the reason. */
export interface RefusedNote {
  text: string;
  error: string;
}

interface Happening {
  id: string;
  at: string;
  what: ReactNode;
  /** Under it, before the time. */
  aside?: string;
}

/** Oldest first. */
function happenings(entry: FullEntry, { changes, others }: History): Happening[] {
  const arrival = entry.addedBy ? `${entry.addedBy} added this lead.` : 'It came from the site.';
  return [
    { id: entry.id, at: entry.receivedAt, what: <p>{arrival}</p> },
    ...changes.map((change) => ({ ...change, what: <p>{describeChange(change)}</p> })),
    ...entry.notes.map(({ id, writtenAt, author, text }) => ({
      id,
      at: writtenAt,
      what: (
        <Written dir="auto" data-note>
          {text}
        </Written>
      ),
      aside: author,
    })),
    ...others.map((other) => ({
      id: other.id,
      at: other.receivedAt,
      what: (
        <p>
          <OtherEntryLink other={other} />
        </p>
      ),
      aside: 'Same number or e-mail address',
    })),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

interface TimelineProps {
  entry: FullEntry;
  history: History;
  refused?: RefusedNote;
}

export function Timeline({ entry, history, refused }: TimelineProps): ReactNode {
  const { notes } = entry;
  const { box, keep } = useNoteDraft(entry.id, notes);
  const saving = useNavigation().formData?.has('note');
  return (
    <Panel>
      <h2>Timeline</h2>
      <ol aria-label="Timeline">
        {happenings(entry, history).map(({ id, at, what, aside }) => (
          <Line key={id}>
            {what}
            <Small>
              {aside && `${aside}, `}
              <When at={at} />
            </Small>
          </Line>
        ))}
      </ol>
      <StaffForm preventScrollReset onChange={keep}>
        <input type="hidden" name="seen" value={notes.length} />
        <Field
          inputRef={box}
          readOnly={saving}
          name="note"
          label="Add a note"
          hint="Staff see it, and so does the sender if they ask for their data."
          rows={3}
          required
          defaultValue={refused?.text}
          error={refused?.error}
        />
        <SmallButton>Save note</SmallButton>
      </StaffForm>
    </Panel>
  );
}
