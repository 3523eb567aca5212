import { expect, it } from 'vitest';
import { schemaTypes } from '.';

interface Definition {
  name?: string;
  type: string;
  title?: string;
  description?: unknown;
  validation?: unknown;
  hidden?: unknown;
  options?: { list?: unknown };
  preview?: unknown;
  fields?: Definition[];
  of?: Definition[];
}

function fieldsUnder(
  { fields = [], of = [] }: Definition,
  path: string,
): (Definition & { path: string })[] {
  return [
    ...fields.flatMap((field) => [
      { ...field, path: `${path}.${field.name}` },
      ...fieldsUnder(field, `${path}.${field.name}`),
    ]),
    ...of.flatMap((member) => fieldsUnder(member, `${path}[]`)),
  ];
}

const types = schemaTypes as Definition[];
const fields = types
  .flatMap((type) => fieldsUnder(type, type.name!))
  .filter(({ hidden }) => hidden !== true);
const paths = (some: typeof fields) => some.map(({ path }) => path);

it('every field that staff see has a title and a description', () => {
  expect(paths(fields.filter(({ title, description }) => !title || !description))).toEqual([]);
});

it('every field that staff type into, and every list, has a rule', () => {
  const open = fields.filter(
    ({ type, options }) =>
      ['string', 'text', 'number', 'slug', 'array'].includes(type) && !options?.list,
  );
  expect(paths(open.filter(({ validation }) => !validation))).toEqual([]);
});

it('every document has a preview', () => {
  expect(types.filter(({ type, preview }) => type === 'document' && !preview)).toEqual([]);
});
