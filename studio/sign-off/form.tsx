import { Stack } from '@sanity/ui';
import type { ReactElement } from 'react';
import {
  useEditState,
  type DocumentDefinition,
  type ObjectInputProps,
  type ObjectSchemaType,
  type SanityDocument,
} from 'sanity';
import { standingOf } from '../../domain/compliance/rules/sign-off';
import { changedSubstance } from '../../domain/compliance/rules/substance';
import { todayInIndia } from '../../domain/time/days';
import { publishedIdOf } from '../../domain/document-ids';
import { queryNewName, SOURCE_GROUP } from '../../schemas/objects/sign-off';
import { Notice } from '../checklist/check-card';
import { ExtensionOffers } from './extension-offers';
import { SignOffField } from './field';
import { Queries } from './queries';
import { WhoIsTold } from './who-is-told';

function lapseIn(
  draft: SanityDocument | null,
  published: SanityDocument | null,
  { fields }: ObjectSchemaType,
): string | undefined {
  const today = todayInIndia();
  const shown = draft ?? published;
  if (!shown || standingOf(shown, today) !== 'lapsed') return undefined;
  const again = `A practitioner can sign it again under '${SOURCE_GROUP.title}'.`;
  if (!published || standingOf(published, today) !== 'signed') {
    return `It has changed since it was signed off, so the sign-off has lapsed. ${again}`;
  }
  const changed = changedSubstance(published, shown);
  const titles = fields.filter(({ name }) => changed.includes(name)).map(({ type }) => type.title);
  const what = titles.length > 0 ? `, because it changes ${titles.join(', ')}` : '';
  return `Publishing this draft will lapse the sign-off${what}. ${again}`;
}

/** Says above the form what Sanity would keep behind an icon, often in a tab that is not open. */
function SignedForm(props: ObjectInputProps): ReactElement {
  const { schemaType, value } = props;
  const id = publishedIdOf(String(value?._id));
  const { draft, published } = useEditState(id, schemaType.name);
  const isRule = schemaType.name === 'obligation';
  return (
    <Stack space={4}>
      <Notice tone="caution">{lapseIn(draft, published, schemaType)}</Notice>
      <Notice tone="caution">{queryNewName(draft, published, todayInIndia())}</Notice>
      <Queries />
      {isRule && <ExtensionOffers draft={draft} published={published} />}
      <div>
        {props.renderDefault(props)}
        {isRule && <WhoIsTold draft={draft} published={published} />}
      </div>
    </Stack>
  );
}

/** A rule, trade or Board, with the parts of its form that look after the sign-off. */
export function withSignOff(type: DocumentDefinition): DocumentDefinition {
  const fields = type.fields.map((field) =>
    field.name === 'signOff' ? { ...field, components: { input: SignOffField } } : field,
  );
  return { ...type, fields, components: { input: SignedForm } };
}
