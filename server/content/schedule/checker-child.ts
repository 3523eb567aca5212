/** The process that checks drafts before they are published. checker.ts starts and ends it. */
import { createClient } from '@sanity/client';
import type { Path, SchemaType } from '@sanity/types';
import { SECOND } from '../../../domain/time/clock';
import { causeOf } from '../../platform/failure';
import { loadStudioValidator, type Surroundings } from '../check/studio-validator';
import { isFields, objectsIn } from '../document';
import type { Answer, Question } from './checker';

/** The way to a field by the titles that staff see: Sections › Banner › Heading. */
function titlesAlong([step, ...rest]: Path, type: SchemaType, value: unknown): string[] {
  if (type.jsonType === 'object' && typeof step === 'string') {
    const field = type.fields.find(({ name }) => name === step)?.type;
    const inner = isFields(value) ? value[step] : undefined;
    return field ? [field.title ?? step, ...titlesAlong(rest, field, inner)] : [];
  }
  if (type.jsonType !== 'array' || !Array.isArray(value) || step === undefined) return [];
  const entry: unknown = isFields(step)
    ? value.find((one) => isFields(one) && one._key === step._key)
    : value[Number(step)];
  const member = type.of.find(({ name }) => isFields(entry) && name === entry._type);
  return member ? [member.title ?? member.name, ...titlesAlong(rest, member, entry)] : [];
}

async function errorsIn({ draft, dataset }: Question): Promise<string[]> {
  const client = createClient({ ...dataset, useCdn: false, timeout: 10 * SECOND, maxRetries: 0 });
  const asked: Promise<unknown>[] = [];
  const query: Surroundings['query'] = (groq, params, perspective) => {
    const answer = client.fetch<unknown>(groq, params, { perspective });
    asked.push(answer);
    return answer;
  };
  const ids = [...objectsIn(draft)].flatMap(([{ _ref }]) => (typeof _ref === 'string' ? _ref : []));
  const existing = (await query('*[_id in $ids]._id', { ids }, 'raw')) as string[];

  const studio = await loadStudioValidator();
  const type = studio.schema.get(draft._type);
  if (!type) return [`The site has no kind of document called ${draft._type}.`];
  const markers = await studio.validate(draft, { query, exists: (id) => existing.includes(id) });
  // Sanity reports a query that failed as a broken rule, but the draft is not to blame for it.
  await Promise.all(asked);
  return markers
    .filter(({ level }) => level === 'error')
    .map(({ path, message }) =>
      [titlesAlong(path, type, draft).join(' › '), message].filter(Boolean).join(': '),
    );
}

process.on('message', (question: Question) => {
  void errorsIn(question)
    .then(
      (errors): Answer => ({ errors }),
      (error): Answer => ({ trouble: causeOf(error) }),
    )
    .then((answer) => process.send?.(answer));
});
process.on('disconnect', () => process.exit());
