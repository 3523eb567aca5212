import type { Day } from '../../../domain/time/days';
import { OTHERS, type Measure } from './tables';

/** Of one measure on one day, besides the names that are known to have a row waiting. */
export const NAMES_HELD = 1000;
/** How many days' counts wait for a database that is down. */
export const DAYS_HELD = 3;

export interface Batch {
  day: Day;
  measure: Measure;
  totals: Map<string, number>;
}

/** Counts that have not been stored yet. It stays small whatever is counted, and for however long. */
export class Tally {
  readonly #days = new Map<Day, Map<Measure, Batch>>();
  readonly #placed = new Map<Measure, ReadonlySet<string>>();

  add(day: Day, measure: Measure, name: string, amount = 1): void {
    const { totals } = this.#batchOf(day, measure);
    const fits =
      totals.size < NAMES_HELD || totals.has(name) || this.#placed.get(measure)?.has(name);
    const key = fits ? name : OTHERS;
    totals.set(key, (totals.get(key) ?? 0) + amount);
  }

  /** These are counted under their own names even during a flood of others. */
  keepRoomFor(measure: Measure, names: ReadonlySet<string>): void {
    this.#placed.set(measure, names);
  }

  /** Empties it, and gives the earliest day first. */
  take(): Batch[] {
    const batches = [...this.#days.values()].flatMap((measures) => [...measures.values()]);
    this.#days.clear();
    return batches.sort((one, other) => one.day.localeCompare(other.day));
  }

  putBack(batches: Batch[]): void {
    for (const { day, measure, totals } of batches) {
      for (const [name, amount] of totals) this.add(day, measure, name, amount);
    }
  }

  #batchOf(day: Day, measure: Measure): Batch {
    const measures = this.#days.get(day) ?? new Map<Measure, Batch>();
    let batch = measures.get(measure);
    if (!batch) {
      batch = { day, measure, totals: new Map() };
      this.#days.set(day, measures.set(measure, batch));
      for (const early of [...this.#days.keys()].sort().slice(0, -DAYS_HELD)) {
        this.#days.delete(early);
      }
    }
    return batch;
  }
}
