import type { Range } from './answers';
import { CHOICE_QUESTIONS } from './choice-questions';

export const CATEGORIES = {
  red: 'Red',
  orange: 'Orange',
  green: 'Green',
  white: 'White',
  blue: 'Blue',
} as const;

export type Category = keyof typeof CATEGORIES;

/** The colours that any of these variants has, in the list's order. */
export function coloursAmong(variants: ({ category?: string | null } | null)[]): Category[] {
  return (Object.keys(CATEGORIES) as Category[]).filter((colour) =>
    variants.some((each) => each?.category === colour),
  );
}

/** The questions that a trade can answer. */
const IMPLIED_QUESTIONS = ['site', 'scheduled', 'waste', 'sells'] as const;

type Questions = typeof CHOICE_QUESTIONS;
type ImpliedQuestion = (typeof IMPLIED_QUESTIONS)[number];

/** An answer as it is written in an address, such as `waste=biomedical`. */
export type ImpliedAnswer =
  `${ImpliedQuestion}=${Questions[ImpliedQuestion]['choices'][number]['value']}`;

/** Every answer that a trade can settle or suggest, with its name for staff. */
export const IMPLIED_ANSWERS: Record<string, string> = Object.fromEntries(
  IMPLIED_QUESTIONS.flatMap((name) => {
    const { title, choices } = CHOICE_QUESTIONS[name];
    return choices.map(({ value, label }) => [`${name}=${value}`, `${title}: ${label}`]);
  }),
);

/** One row of CPCB's list. */
export interface Sector {
  /** The value of `sector` in an address, such as I-178.1. */
  id: string;
  /** What tells it from the trade's other variants, in plain words. A lone one has its trade's title. */
  label: string;
  /** As CPCB has it. */
  wording: string;
  /** Everyday names that mean this variant and not the whole trade. */
  names: string[];
  category: Category | null;
  pollutionIndex: number | null;
  listYear: number | null;
  page: number | null;
  /** Its number in the schedule of activities that need no consent. */
  exemptEntry: number | null;
  /** Only that schedule lists it, so its colour is our inference. */
  isInferred: boolean;
  doubt: string | null;
  /** The built-up area that the row is for, in sq m, if it names one. */
  area: Range | null;
  settles: string[];
  suggests: string[];
}

export interface Trade {
  _id: string;
  slug: string;
  title: string;
  names: string[];
  /** Never empty. */
  sectors: Sector[];
}

export interface StoredTrade {
  _id: string;
  slug: string | null;
  title: string | null;
  names?: (string | null)[] | null;
  variants?:
    | ({
        code?: string | null;
        label?: string | null;
        wording?: string | null;
        names?: (string | null)[] | null;
        category?: string | null;
        pollutionIndex?: number | null;
        listYear?: number | null;
        page?: number | null;
        exemptEntry?: number | null;
        inferred?: boolean | null;
        doubt?: string | null;
        builtUpFrom?: number | null;
        builtUpBelow?: number | null;
        settles?: (string | null)[] | null;
        suggests?: (string | null)[] | null;
      } | null)[]
    | null;
}

/** Letters and digits, with dashes and stops between. A comma would split it in an address. */
export const SECTOR_ID = /^[A-Z0-9]+(?:[.-][A-Z0-9]+)*$/i;

const textsIn = (list: (string | null)[] | null | undefined): string[] =>
  (Array.isArray(list) ? list : []).flatMap((text) => (typeof text === 'string' && text) || []);

const answersIn = (list: (string | null)[] | null | undefined): string[] =>
  textsIn(list).filter((answer) => Object.hasOwn(IMPLIED_ANSWERS, answer));

function rangeOf(least: unknown, end: unknown): Range | null {
  const from = typeof least === 'number' && least > 0 ? least : 0;
  const below = typeof end === 'number' && end > from ? end : Infinity;
  return from > 0 || below < Infinity ? { from, below } : null;
}

/** A trade as staff saved it. One with no usable variant cannot be chosen, and is null. */
export function readTrade({ _id, slug, title, names, variants }: StoredTrade): Trade | null {
  if (!slug || !title) return null;
  const sectors = (Array.isArray(variants) ? variants : []).flatMap((variant): Sector[] => {
    if (typeof variant?.code !== 'string' || !SECTOR_ID.test(variant.code)) return [];
    const { code, label, wording, category } = variant;
    return [
      {
        id: code,
        label: label || (variants?.length === 1 ? title : wording) || code,
        wording: wording || label || title,
        names: textsIn(variant.names),
        category: category && Object.hasOwn(CATEGORIES, category) ? (category as Category) : null,
        pollutionIndex: variant.pollutionIndex ?? null,
        listYear: variant.listYear ?? null,
        page: variant.page ?? null,
        exemptEntry: variant.exemptEntry ?? null,
        isInferred: variant.inferred === true,
        doubt: variant.doubt || null,
        area: rangeOf(variant.builtUpFrom, variant.builtUpBelow),
        settles: answersIn(variant.settles),
        suggests: answersIn(variant.suggests),
      },
    ];
  });
  return sectors.length > 0 ? { _id, slug, title, names: textsIn(names), sectors } : null;
}
