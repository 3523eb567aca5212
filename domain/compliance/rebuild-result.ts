import { isChosen, readActivity, sectorValue } from './activity';
import { NONE, readAnswers, UNSURE, type Answers } from './answers';
import type { Figure } from './figures/read-figure';
import { UnclearAnswer } from '../read-number';
import { UNITS } from './figures/units';
import { ASKED_NAMES, isFigure, type AskedName } from './questions';
import { readState } from './states';
import { checkerPath } from './steps';
import type { Trade } from './trades';

/** Enough for any real site, and too few for a phone number. */
const MOST_DIGITS = 8;

function unlessUnclear<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnclearAnswer) return undefined;
    throw error;
  }
}

function spellFigure(figure: Figure | null): string | undefined {
  if (!figure) return UNSURE;
  const amount = figure.amount.toFixed();
  if (amount.replace('.', '').length > MOST_DIGITS) return undefined;
  return `${amount} ${UNITS[figure.unit].label}`;
}

function spell(name: AskedName, answers: Answers): string | undefined {
  if (isFigure(name)) return answers[name] === undefined ? undefined : spellFigure(answers[name]);
  const { values, unsure } = answers[name] ?? {};
  return values && ([...values, ...(unsure ? [UNSURE] : [])].join() || NONE);
}

/**
 * The path of the result that `claimed` leads to, spelt afresh from the answers that the checker
 * knows, so that no words of the claimant's are in it. Nothing if it is no result, or has none.
 */
export function rebuildResult(claimed: string, trades: Trade[]): string | undefined {
  const start = `${checkerPath('result')}?`;
  if (!claimed.startsWith(start)) return undefined;
  const query = new URLSearchParams(claimed.slice(start.length));
  const activity = unlessUnclear(() => readActivity(query, trades));
  const { answers } = readAnswers(query);
  const spelt: [string, string | undefined][] = [
    ['sector', isChosen(activity) ? sectorValue(activity.sectors) : activity],
    ['state', unlessUnclear(() => readState(query))],
    ...ASKED_NAMES.map((name): [string, string | undefined] => [name, spell(name, answers)]),
  ];
  const known = spelt.filter((pair): pair is [string, string] => pair[1] !== undefined);
  return known.length > 0 ? checkerPath('result', new URLSearchParams(known)) : undefined;
}
