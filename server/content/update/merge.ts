import { isFields, type ContentDocument, type Fields } from '../document';

const datesOf = ({ dueDates }: Fields): Fields[] =>
  Array.isArray(dueDates) ? dueDates.filter(isFields) : [];
const isExtended = ({ extension }: Fields): boolean =>
  isFields(extension) && Object.keys(extension).some((name) => !name.startsWith('_'));
const sameIn = (names: string[], one: Fields) => (other: Fields) =>
  names.every((name) => one[name] === other[name]);

export function withoutExtensions(copy: ContentDocument): ContentDocument {
  if (!Array.isArray(copy.dueDates)) return copy;
  return { ...copy, dueDates: datesOf(copy).map(({ extension, ...date }) => date) };
}

/** The seed's due dates with a copy's extensions, and the extended dates that the seed has no place for. */
export function extendedDates(copy: Fields, newer: Fields): { dates: Fields[]; strays: Fields[] } {
  const [yours, dates] = [datesOf(copy), datesOf(newer).map((date) => ({ ...date }))];
  const strays: Fields[] = [];
  const free = new Set(dates);
  const reworded = (date: Fields) => !yours.some(sameIn(['label'], date));
  for (const date of yours.filter(isExtended)) {
    const onTheDay = [...free].filter(sameIn(['day', 'month'], date));
    const twin =
      onTheDay.find(sameIn(['label'], date)) ??
      onTheDay.filter(reworded).find(sameIn(['period'], date));
    if (twin && free.delete(twin)) twin.extension = date.extension;
    else strays.push({ ...date, _key: `extended${strays.length}` });
  }
  return { dates, strays };
}

/** A stored copy with the seed's version of these fields, and with every extension that it had. */
export function merged(copy: ContentDocument, newer: Fields, paths: string[]): ContentDocument {
  function inObject(yours: Fields, theirs: Fields, prefix: string): Fields {
    const entries = Object.keys({ ...yours, ...theirs }).map((name) => [
      name,
      name === '_type'
        ? (yours._type ?? theirs._type)
        : at(prefix + name, yours[name], theirs[name]),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Fields;
  }

  function at(path: string, yours: unknown, theirs: unknown): unknown {
    if (paths.includes(path)) return theirs;
    if (!paths.some((one) => one.startsWith(`${path}.`))) return yours;
    const fields = inObject(
      isFields(yours) ? yours : {},
      isFields(theirs) ? theirs : {},
      `${path}.`,
    );
    return Object.keys(fields).some((name) => !name.startsWith('_')) ? fields : undefined;
  }

  const result = inObject(copy, newer, '') as ContentDocument;
  if (!paths.includes('dueDates') || !datesOf(copy).some(isExtended)) return result;
  const { dates, strays } = extendedDates(copy, newer);
  return { ...result, dueDates: [...dates, ...strays] };
}
