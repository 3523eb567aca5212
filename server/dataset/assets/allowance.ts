import { LRUCache } from 'lru-cache';

/** In megapixels: enough for every size of every picture on a large site, in one visit. */
const BURST = 2000;
const REFILL_PER_SECOND = 1;

/** How much new image work each address may still ask for. Cached images cost nothing. */
export class Allowance {
  readonly #debts = new LRUCache<string, { megapixels: number; at: number }>({ max: 10_000 });

  /** Charges `address` and returns true, unless it has used up its allowance. */
  spend(address: string, megapixels: number, now: number = Date.now()): boolean {
    const debt = this.#debts.get(address) ?? { megapixels: 0, at: now };
    const owed = Math.max(0, debt.megapixels - ((now - debt.at) / 1000) * REFILL_PER_SECOND);
    if (owed + megapixels > BURST) return false;
    this.#debts.set(address, { megapixels: owed + megapixels, at: now });
    return true;
  }
}
