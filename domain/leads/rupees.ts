import Big from 'big.js';
import { groupDigits } from '../indian-format';
import { plainly, readMultiplier, readNumber, UnclearAnswer } from '../read-number';

/** 100 crore. */
export const MAX_RUPEES = 1_000_000_000;
export const MAX_RUPEES_LENGTH = 60;

const RUPEE = String.raw`(?:₹|rs|inr|rupees?|रु(?:पये|पए)?|रू)\.?`;
const BEFORE = new RegExp(`^${RUPEE} ?`);
const AFTER = new RegExp(`(?: ?(?:${RUPEE}|/ ?[-=–]|only))+\\.?$`);
const TERM = /(\.?\d+(?:[,.]\d+)*)(\D*)/gy;
/** In 45.000 the full stop may stand for a comma. */
const NO_PAISE = /^[\d,]+(?:\.00?)?$/;

const NOT_AN_AMOUNT = 'Enter one amount, such as 45,000 or 1.5 lakh.';

/** In full, as Indians group it: ₹1,50,000. */
export function showRupees(rupees: number): string {
  return `₹${groupDigits(rupees)}`;
}

/** Adds up `1 lakh 50 thousand`. In `2 lakh 50`, the last figure may or may not be thousands. */
function addUp(text: string): Big {
  const terms = [...text.matchAll(TERM)];
  if (terms.length === 0) throw new UnclearAnswer(NOT_AN_AMOUNT);
  let total = new Big(0);
  let ceiling: number | undefined;
  for (const [, digits = '', after = ''] of terms) {
    const { times, rest } = readMultiplier(after.trim());
    const part = readNumber(digits).times(times);
    if (rest || (times === 1 && terms.length > 1) || (ceiling && part.gte(ceiling))) {
      throw new UnclearAnswer(NOT_AN_AMOUNT);
    }
    if ((times === 1 && !NO_PAISE.test(digits)) || !part.mod(1).eq(0)) {
      throw new UnclearAnswer('Enter whole rupees, or add lakh or crore, as in 1.5 lakh.');
    }
    total = total.plus(part);
    ceiling = times;
  }
  return total;
}

/** An amount as it is typed in India. Nothing typed is no amount. It refuses sooner than guess. */
export function readRupees(typed: string): { rupees: number | null } | { problem: string } {
  if (typed.length > MAX_RUPEES_LENGTH) {
    return { problem: `Use at most ${MAX_RUPEES_LENGTH} characters.` };
  }
  const text = plainly(typed);
  if (!text) return { rupees: null };
  try {
    const total = addUp(text.replace(BEFORE, '').replace(AFTER, ''));
    return total.gt(MAX_RUPEES)
      ? { problem: `The most that can be entered is ${showRupees(MAX_RUPEES)} (100 crore).` }
      : { rupees: total.toNumber() };
  } catch (error) {
    if (error instanceof UnclearAnswer) return { problem: error.message };
    throw error;
  }
}
