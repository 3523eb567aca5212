import { NOT_FOUND_PAGE_ID } from '../../domain/addresses/paths';
import type { ContentDocument, Field } from '../document-fields';
import { finding, nameOf, type Finding } from './finding';

const PLACEHOLDER = /\bexample\.(com|org|net)\b|\b0{5}\s?0{5}\b/i;
const PLACEHOLDER_ADDRESS = /\b(example|sample) (nagar|industrial)/i;

/** A claim about the firm's age, as against how long a consent lasts. */
const YEARS_CLAIM =
  /\b(\d{1,3})\+?\s+years['’]?\s+(?:of\s+)?(?:expertise|experience)|\bwith over (\d{1,3})\s+years/gi;

/** The types whose text speaks for the firm. */
const CONFIRMED_TYPES = ['page', 'service', 'article'];

type TextField = Field & { value: string };

function texts(fields: Field[]): TextField[] {
  return fields.filter((field): field is TextField => typeof field.value === 'string');
}

export function samples(fields: Field[]): Finding[] {
  return fields
    .filter(({ name, value }) => name === 'sample' && value === true)
    .map((field) =>
      finding(field, field.owner === field.document ? undefined : nameOf(field.owner)),
    );
}

export function placeholders(fields: Field[]): Finding[] {
  return texts(fields)
    .filter(
      ({ name, value }) =>
        PLACEHOLDER.test(value) ||
        (name === 'address' && PLACEHOLDER_ADDRESS.test(value)) ||
        (name === 'href' && value.trim() === '#'),
    )
    .map((field) => finding(field, field.value));
}

/** Every claim of the firm's age, unless they all agree. */
export function yearsThatDisagree(fields: Field[]): Finding[] {
  const inText = texts(fields).flatMap((field) =>
    [...field.value.matchAll(YEARS_CLAIM)].map(([, first, second]) => ({
      field,
      years: Number(first ?? second),
    })),
  );
  const onCounters = fields
    .filter(({ document, path }) => document._type === 'counter' && path === 'value')
    .filter(({ document }) => /\byears\b/i.test(nameOf(document) ?? ''))
    .map((field) => ({ field, years: Number(field.value) }));

  const claims = [...onCounters, ...inText];
  if (new Set(claims.map(({ years }) => years)).size < 2) return [];
  return claims.map(({ field, years }) => finding(field, `Says ${years} years`));
}

export function bareErrorPage(fields: Field[]): Finding[] {
  return texts(fields)
    .filter(
      ({ document, value }) => document._id === NOT_FOUND_PAGE_ID && /error works/i.test(value),
    )
    .map((field) => finding(field, field.value));
}

export function unconfirmed(documents: ContentDocument[]): Finding[] {
  return documents
    .filter(({ _type, confirmed }) =>
      CONFIRMED_TYPES.includes(_type) ? confirmed !== true : confirmed === false,
    )
    .map((document) => finding({ document, path: 'confirmed' }));
}

export function notSignedOff(documents: ContentDocument[]): Finding[] {
  return documents
    .filter(({ _type }) => _type === 'obligation')
    .flatMap((document) => {
      const { by, on } = (document.signOff ?? {}) as { by?: string; on?: string };
      return by && on ? [] : [finding({ document, path: by ? 'signOff.on' : 'signOff.by' })];
    });
}
