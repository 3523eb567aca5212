import { Stack } from '@sanity/ui';
import type { ReactElement, ReactNode } from 'react';
import {
  useEditState,
  useFormValue,
  useValidationStatus,
  type ArrayDefinition,
  type ObjectDefinition,
  type ObjectInputProps,
} from 'sanity';
import { publishedIdOf } from '../../domain/document-ids';
import { Notice } from '../checklist/check-card';

/** The fields that are checked for a limit's old figure. */
const QUOTING: unknown[] = ['summary', 'caution', 'note'];

/** The open document's warnings, or only those on fields of these names. */
export function Queries({ fields }: { fields?: unknown[] }): ReactNode {
  const id = publishedIdOf(String(useFormValue(['_id'])));
  const type = String(useFormValue(['_type']));
  const { draft } = useEditState(id, type);
  const { validation } = useValidationStatus(draft?._id ?? id, type, false);
  const messages = validation
    .filter(({ level, path }) => level === 'warning' && (fields?.includes(path.at(-1)) ?? true))
    .map(({ message }) => message);
  return [...new Set(messages)].map((message) => (
    <Notice key={message} tone="caution">
      {message}
    </Notice>
  ));
}

function AboveQueries(props: ObjectInputProps): ReactElement {
  return (
    <Stack space={4}>
      {props.renderDefault(props)}
      <Queries fields={QUOTING} />
    </Stack>
  );
}

/** A limit is changed in a dialog that covers the top of the form, so its queries are there too. */
export function withLimitQueries(ruleCase: ObjectDefinition): ObjectDefinition {
  const components = { input: AboveQueries };
  const fields = ruleCase.fields.map((field) =>
    field.name === 'conditions'
      ? { ...field, of: (field as ArrayDefinition).of.map((each) => ({ ...each, components })) }
      : field,
  );
  return { ...ruleCase, fields };
}
