// A trade or a Board in a few lines, for the practitioner who signs a whole list.

import { CATEGORY_LISTS, GROUNDWATER_REGULATORS, STATES } from '../../domain/compliance/states';
import { CATEGORIES, IMPLIED_ANSWERS } from '../../domain/compliance/trades';
import { isObject, type ContentDocument } from '../document-fields';

/** A stored value, by its name for staff where it has one. */
function said(value: unknown, names: Record<string, string> = {}): string {
  if (Array.isArray(value)) return value.map((each) => said(each, names)).join('; ');
  if (isObject(value)) return said([value.label, value.href].filter(Boolean));
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') return '';
  return Object.hasOwn(names, value) ? (names[value] ?? '') : value;
}

function fact(title: string, value: unknown, names?: Record<string, string>): string {
  const words = said(value, names);
  return words && `${title} ${words}`;
}

const line = (...parts: string[]): string => parts.filter(Boolean).join(' · ');

function variantLine(variant: Record<string, unknown>): string {
  return line(
    said(variant.code),
    `${said(variant.category, CATEGORIES) || 'No colour'}${variant.inferred ? ' (inferred)' : ''}`,
    fact('exempt, entry', variant.exemptEntry),
    said(variant.wording),
    fact('In plain words:', variant.label),
    fact('index', variant.pollutionIndex),
    fact('list of', variant.listYear),
    fact('page', variant.page),
    fact('Doubt:', variant.doubt),
    fact('Built-up sq m from', variant.builtUpFrom),
    fact('Built-up sq m below', variant.builtUpBelow),
    fact('Settles', variant.settles, IMPLIED_ANSWERS),
    fact('Suggests', variant.suggests, IMPLIED_ANSWERS),
  );
}

function boardLines(board: ContentDocument): string[] {
  return [
    line(said(board.shortName), said(board.state, STATES), said(board.href)),
    fact('Portal:', board.portal),
    fact('Categories:', board.categoryList, CATEGORY_LISTS),
    line(
      fact('Groundwater:', board.groundwaterBy, GROUNDWATER_REGULATORS),
      said(board.groundwaterAuthority),
    ),
    fact('What differs:', board.differences),
  ];
}

/** The lines that every one of several documents has, which need reading only once. */
export function sharedLines(documents: ContentDocument[]): string[] {
  const [first = [], ...others] = documents.map(substanceInWords);
  return others.length > 0 ? first.filter((each) => others.every((own) => own.includes(each))) : [];
}

export function substanceInWords(document: ContentDocument): string[] {
  const { _type, variants, unconfirmed, source } = document;
  const own =
    _type === 'board'
      ? boardLines(document)
      : (Array.isArray(variants) ? variants : []).filter(isObject).map(variantLine);
  return [...own, fact('Not yet confirmed:', unconfirmed), fact('Source:', source)].filter(Boolean);
}
