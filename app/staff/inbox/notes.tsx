import { Form, useNavigation } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { When } from '../when';
import { Field } from '~/ui/field';
import { Note as Small } from '~/ui/heading';
import type { Note } from '../../../server/records/enquiries';
import { Panel, SmallButton, Typed } from './parts';

const Written = styled.li`
  margin-bottom: 0.875rem;
  padding-left: 0.875rem;
  border-left: 2px solid var(--accent);
`;

/** A note that was not saved, to show again with the reason. */
export interface RefusedNote {
  text: string;
  error: string;
}

export function Notes({ notes, refused }: { notes: Note[]; refused?: RefusedNote }): ReactNode {
  const saving = useNavigation().formData?.has('note');
  return (
    <Panel>
      <h2>Notes</h2>
      {notes.length > 0 && (
        <ol>
          {notes.map(({ id, author, text, writtenAt }) => (
            <Written key={id}>
              <Typed dir="auto">{text}</Typed>
              <Small>
                {author}, <When at={writtenAt} />
              </Small>
            </Written>
          ))}
        </ol>
      )}
      {/* The key empties the box once its note has joined the list. */}
      <Form key={notes.length} method="post" replace preventScrollReset>
        <Field
          name="note"
          label="Add a note"
          hint="Staff see it, and so does the sender if they ask for their data."
          rows={3}
          required
          defaultValue={refused?.text}
          error={refused?.error}
        />
        <SmallButton disabled={saving}>Save note</SmallButton>
      </Form>
    </Panel>
  );
}
