/** What a line of the report holds. `seen` is visits or page views, as its table says. */
export interface Figures {
  seen: number;
  leads: number;
  won: number;
  rupees: number;
}

/** Every figure is in exactly one of these, so they add up to the total. */
export interface Breakdown {
  /** Those that brought the most. */
  named: (Figures & { name: string })[];
  /** The names that are not listed. */
  others: Figures;
  /** Known to have no name, such as a visit with no campaign. */
  none: Figures;
  unrecorded: Figures;
  /** Whether a longer list would name more. */
  isCut: boolean;
}

export const OTHER_NAMES: unique symbol = Symbol('others');
export const NONE: unique symbol = Symbol('none');
export const UNRECORDED: unique symbol = Symbol('unrecorded');

/** Strangers choose many of the names, so no text has a special meaning. */
type Line = string | typeof OTHER_NAMES | typeof NONE | typeof UNRECORDED;

export const noFigures = (): Figures => ({ seen: 0, leads: 0, won: 0, rupees: 0 });

export function addTo(sum: Figures, more: Partial<Figures>): void {
  sum.seen += more.seen ?? 0;
  sum.leads += more.leads ?? 0;
  sum.won += more.won ?? 0;
  sum.rupees += more.rupees ?? 0;
}

type Named = Breakdown['named'][number];

function byWorth(a: Named, b: Named): number {
  const lead = b.rupees - a.rupees || b.won - a.won || b.leads - a.leads || b.seen - a.seen;
  return lead || (a.name < b.name ? -1 : 1);
}

/** Gathers figures under names. */
export class Ledger {
  readonly #lines = new Map<Line, Figures>();

  add(line: Line, more: Partial<Figures>): void {
    const sum = this.#lines.get(line) ?? noFigures();
    this.#lines.set(line, sum);
    addTo(sum, more);
  }

  cut(most: number): Breakdown {
    const under = (line: Line): Figures => ({ ...(this.#lines.get(line) ?? noFigures()) });
    const named: Named[] = [];
    const others = under(OTHER_NAMES);
    let isCut = false;
    // There can be 100,000 names, too many to sort in one turn.
    const trim = (): void => {
      for (const line of named.sort(byWorth).splice(most)) {
        addTo(others, line);
        isCut = true;
      }
    };
    for (const [name, figures] of this.#lines) {
      if (typeof name === 'string' && named.push({ name, ...figures }) > 2 * most) trim();
    }
    trim();
    return { named, others, none: under(NONE), unrecorded: under(UNRECORDED), isCut };
  }
}
