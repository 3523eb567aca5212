import {
  fieldsOf,
  isObject,
  texts,
  valueAt,
  type ContentDocument,
  type Field,
  type TextField,
} from '../document-fields';
import { finding, isFixed, nameOf, sentencesIn, SETTINGS_ID, type Finding } from './finding';

/** What the starting content made up. By this a sample is known after its switch is turned off. */
export interface SeededSamples {
  /** For each sample, the sentences that nothing real in the starting content shares. */
  passages: string[][];
  /** Such as "Example Chamber", and a certificate's "SAMPLE-0001". */
  names: string[];
  /** The SHA-1 of each picture or file that only samples use, which is part of its asset's id. */
  hashes?: string[];
  /** The same for a sample film's video, which is also the home page's own. */
  filmHashes?: string[];
  /** Where the sample maps point. */
  places?: string[];
}

const INVENTED_NAME = /\bExample \p{Lu}\p{L}+|\bSAMPLE-\d+/gu;

/** A real office may keep a sample's hours, and a real map its heading. */
const ANYONES = ['hours', 'heading', 'eyebrow'];

/** Beyond this share of a sample's words, it has been touched up and not replaced. */
const MOSTLY = 1 / 3;

/** The innermost sample that a field is part of, unless that is a document which must stay. */
export function sampleAround({ holders, document }: Field): object | undefined {
  return holders.findLast(
    (holder) => holder.sample === true && (holder !== document || !isFixed(document)),
  );
}

/** Without capitals and punctuation. Fewer than three words could be anyone's. */
function plainSentences({ value }: TextField): string[] {
  return sentencesIn(value)
    .filter((sentence) => sentence.split(' ').length >= 3 || sentence.startsWith('https:'))
    .map((sentence) => sentence.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));
}

const isPlace = ({ owner, name }: Field): boolean =>
  owner._type === 'mapSection' && name === 'address';
const isFilm = ({ owner, name }: Field): boolean =>
  owner._type === 'filmSection' && name === 'video';

export function seededSamples(seed: ContentDocument[]): SeededSamples {
  const fields = texts(seed.flatMap(fieldsOf));
  const real = new Set(fields.filter((field) => !sampleAround(field)).flatMap(plainSentences));
  const passages = new Map<object, string[]>();
  for (const field of fields) {
    const sample = sampleAround(field);
    if (!sample || ANYONES.includes(field.name)) continue;
    const own = plainSentences(field).filter((sentence) => !real.has(sentence));
    passages.set(sample, [...(passages.get(sample) ?? []), ...own]);
  }
  const names = fields.flatMap(({ value }) => value.match(INVENTED_NAME) ?? []);
  const places = fields.filter((field) => isPlace(field) && sampleAround(field));
  return {
    passages: [...passages.values()],
    names: [...new Set(names)],
    places: places.map(({ value }) => value),
  };
}

/** The files in the seed's folder that nothing but a sample uses, and those of sample films. */
export function sampleFiles(seed: ContentDocument[]): Record<'own' | 'films', string[]> {
  const uses = seed.flatMap(fieldsOf).flatMap((field) => {
    const source = valueAt(field.value, ['_sanityAsset']);
    return typeof source === 'string' ? { field, file: source.replace(/.*\//, '') } : [];
  });
  const real = uses.filter(({ field }) => !sampleAround(field)).map(({ file }) => file);
  return {
    own: [...new Set(uses.map(({ file }) => file))].filter((file) => !real.includes(file)),
    films: uses.filter(({ field }) => isFilm(field) && sampleAround(field)).map(({ file }) => file),
  };
}

export function markedSamples(fields: Field[]): Finding[] {
  return fields
    .filter(({ name, value }) => name === 'sample' && value === true)
    .map((field) => {
      if (field.owner !== field.document) return finding(field, nameOf(field.owner));
      if (!isFixed(field.document)) return finding(field);
      return field.document._id === SETTINGS_ID
        ? finding(field, 'The contact details are labelled as samples')
        : finding(field, 'This page must stay. Rewrite it, and turn its sample switch off');
    });
}

const lengthOf = (sentences: string[]): number => sentences.join('').length;

/** For each sample that a document still mostly repeats, the field with the most of it. */
function repeats(fields: TextField[], passages: string[][]): TextField[] {
  const sentences = new Map(fields.map((field) => [field, plainSentences(field)]));
  const present = new Set([...sentences.values()].flat());
  return passages.flatMap((passage) => {
    const kept = passage.filter((sentence) => present.has(sentence));
    if (lengthOf(kept) <= lengthOf(passage) * MOSTLY) return [];
    const share = (field: TextField): number =>
      lengthOf(kept.filter((sentence) => sentences.get(field)?.includes(sentence)));
    return fields.reduce((most, field) => (share(field) > share(most) ? field : most));
  });
}

/** What is no longer labelled as a sample, but still says what one said. */
export function unmarkedSamples(
  document: ContentDocument,
  fields: Field[],
  { passages, names, hashes = [], filmHashes = [], places = [] }: SeededSamples,
): Finding[] {
  const shown = texts(fields).filter((field) => !sampleAround(field));
  const named = shown.filter(
    (field) =>
      names.some((name) => field.value.includes(name)) ||
      (isPlace(field) && places.includes(field.value)),
  );
  // A whole page's own words stand once the firm has read and confirmed them. A card's do not.
  const unvouched = shown.filter(
    ({ holders }) =>
      document.confirmed !== true || holders.some((each) => each !== document && 'sample' in each),
  );
  const files = fields.filter((field) => {
    const id = valueAt(field.value, ['asset', '_ref']);
    const known = isFilm(field) ? filmHashes : hashes;
    return typeof id === 'string' && known.includes(id.split('-')[1] ?? '') && !sampleAround(field);
  });
  return [
    ...[...new Set([...named, ...repeats(unvouched, passages)])].map((field) =>
      finding(field, `Still a sample’s words: ${field.value}`),
    ),
    ...files.map((field) => {
      const name = isObject(field.value) && nameOf(field.value);
      return finding(field, `Still a sample’s picture or file${name ? `: ${name}` : ''}`);
    }),
  ];
}
