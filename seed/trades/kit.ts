import type { Category, ImpliedAnswer } from '../../domain/compliance/trades';
import type { Trade } from '../../schemas/sanity-types';
import type { Seed } from '../kit/document';
import { link, reference } from '../kit/parts';
import list from './cpcb-list.json';

type Code = keyof typeof list;

/** A row as CPCB has it, misspellings included. */
interface Facts {
  category: Category;
  wording: string;
  listYear: number;
  exemptEntry?: number;
  pollutionIndex?: number;
  page?: number;
  inferred?: boolean;
}

/** What we add to the facts. A trade's answers and doubt hold for each of its rows. */
interface Notes {
  /** Everyday names, with commas between. */
  names?: string;
  settles?: ImpliedAnswer[];
  suggests?: ImpliedAnswer[];
  doubt?: string;
}

interface Row extends Notes {
  code: Code;
  label?: string;
  builtUpFrom?: number;
  builtUpBelow?: number;
}

type Rows = [Row, ...Row[]];
type Draft = Notes & { title: string; related?: string[] } & ({ code: Code } | { rows: Rows });

const FACTS = list as Record<Code, Facts>;
const RESEARCHED_ON = '2026-12-25';

const LIST_OF_2025 = {
  source: link(
    "CPCB's classification of sectors, February 2025",
    'https://cpcb.gov.in/categorization-of-industrial-sectors/',
  ),
  unconfirmed:
    "We took this from public copies of CPCB's list, and have not compared it with CPCB's running list of 24 August 2026.",
};

const LATER_ADDITION = {
  source: link(
    "CPCB's running list of sectors",
    'https://cpcb.gov.in/uploads/Sectors_Classified_by_CPCB.pdf',
  ),
  unconfirmed:
    "This was added after CPCB's list of February 2025. We took it from a public copy, and have not seen CPCB's own file.",
};

const EXEMPT_SCHEDULE = {
  source: link(
    'The schedule of activities exempt from consent, July 2026',
    'https://cpcb.gov.in/uploads/White_category_exemption_airact.pdf',
  ),
  unconfirmed:
    "We took this from a public copy of the exempt schedule, and have not seen the notification itself. Its White category is inferred from the exemption, and its number is the schedule's.",
};

function originOf({ inferred, listYear }: Facts): typeof LIST_OF_2025 {
  if (inferred) return EXEMPT_SCHEDULE;
  return listYear === 2025 ? LIST_OF_2025 : LATER_ADDITION;
}

function joined<T>(shared: T[] = [], own: T[] = []): T[] | undefined {
  return shared.length + own.length > 0 ? [...shared, ...own] : undefined;
}

export function row(code: Code, label: string, notes?: Omit<Row, 'code'>): Row {
  return { code, label, ...notes };
}

/** No seeded trade is signed off: that is for a practitioner at the firm. */
export function trade(slug: string, draft: Draft): Seed<Trade> {
  const rows: Rows = 'rows' in draft ? draft.rows : [{ code: draft.code }];
  return {
    _id: `trade-${slug}`,
    _type: 'trade',
    title: draft.title,
    slug: { _type: 'slug', current: slug },
    names: draft.names?.split(', '),
    variants: rows.map(({ code, label, names, settles, suggests, doubt, ...area }) => ({
      _type: 'tradeVariant',
      // Keyed by its number, so that a row added later moves no other row's key.
      _key: code.replace('.', '-'),
      code,
      label,
      ...FACTS[code],
      ...area,
      names: names?.split(', '),
      doubt: doubt ?? draft.doubt,
      settles: joined(draft.settles, settles),
      suggests: joined(draft.suggests, suggests),
    })),
    related: draft.related?.map((other) => ({ _key: other, ...reference(`trade-${other}`) })),
    ...originOf(FACTS[rows[0].code]),
    researchedOn: RESEARCHED_ON,
  };
}

/** A trade whose every unit is an industrial site. */
export function factory(slug: string, draft: Draft): Seed<Trade> {
  return trade(slug, { ...draft, settles: joined(['site=industry'], draft.settles) });
}
