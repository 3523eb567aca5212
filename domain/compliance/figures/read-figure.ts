import Big from 'big.js';
import type { FigureQuestion } from '../questions';
import { groupDigits } from '../../indian-format';
import { plainly, readMultiplier, readNumber, UnclearAnswer } from '../../read-number';
import { unitNamed, UNITS, type UnitName } from './units';

const MAX_FIGURE_LENGTH = 60;

export interface Figure {
  /** What the visitor gave, in their own unit. */
  amount: Big;
  unit: UnitName;
  /** The same in the question's unit, unrounded: this is what rules compare. */
  value: Big;
}

/** A number with the words that follow it. `5 acres 20 guntha` has two. */
interface Term {
  amount: Big;
  times: number;
  unit?: UnitName;
}

const NOTHING = /^(?:nil|none|no|zero)$/;
const HEDGE =
  /^(?:about|around|approx(?:imately)?\.?|~) ?| ?\(?approx(?:imately)?\.?\)?$|\/-$| only\.?$/g;
const BRACKETED_UNIT = /\((\p{L}[^()]*)\)$/u;
const TERM = /(\.?\d+(?:(?:, ?|[. ])\d+)*)([^\d]*)/gy;
const LOCAL_UNIT = /bigh?a|biswa|katt?ha|kanal|marla|बीघा/;
/** Nobody measures a building to the thousandth and gets .000: the full stop may be a comma. */
const STOP_FOR_COMMA = /^[1-9]\d{0,2}\.000$/;

const EXAMPLES = {
  area: '1,50,000 or 1.5 lakh',
  water: '12.5 or 8,000 litres',
  weight: '80 or 1.2 tonnes',
};

function notAFigure({ measure }: FigureQuestion): UnclearAnswer {
  return new UnclearAnswer(`Enter one figure, zero or more, such as ${EXAMPLES[measure]}.`);
}

function readTerm(digits: string, after: string, question: FigureQuestion): Term {
  const amount = readNumber(digits);
  const words = after.replace(/^[ .]+|(?: and|[ .,])+$/g, '');
  const unit = unitNamed(words, question.measure);
  const { times, rest } = unit ? { times: 1, rest: words } : readMultiplier(words);
  if (question.unit === 'sqm' && times === 1 && STOP_FOR_COMMA.test(digits)) {
    throw new UnclearAnswer(
      `'${digits}' could be read in more than one way. Write ${amount.toString()} or ${digits.replace('.', ',')}.`,
    );
  }
  const term = { amount, times, unit: unitNamed(rest, question.measure) };
  if (question.measure === 'water' && /^l\b/.test(words) && !term.unit) {
    throw new UnclearAnswer("'L' could mean litres or lakh. Write the word in full.");
  }
  if (term.unit || !rest) return term;
  if (LOCAL_UNIT.test(rest)) {
    throw new UnclearAnswer(
      `The size of a ${rest} differs from place to place. Give the area in square metres, acres or hectares.`,
    );
  }
  if (!/^\p{L}/u.test(rest) || /^(?:to|or|x|by|e)$/.test(rest)) throw notAFigure(question);
  throw new UnclearAnswer(
    `'${rest}' is not a unit that we know here. Give the figure in ${question.measure === 'area' ? 'one of the units in the list' : question.unitLabel}.`,
  );
}

function readTerms(typed: string, question: FigureQuestion): Term[] {
  // The power in m2 or m3 is part of the unit, and must not be read as another number.
  const text = plainly(typed)
    .replace(HEDGE, '')
    .replace(BRACKETED_UNIT, '$1')
    .replace(/(?<![a-z])(m|mtr|ft|yd)\^?2(?!\d)/g, '$1sq')
    .replace(/(?<![a-z])m\^?3(?!\d)/g, 'mcube')
    .replace(NOTHING, '0');
  const terms = [...text.matchAll(TERM)];
  if (terms.length === 0) throw notAFigure(question);
  return terms.map(([, digits = '', after = '']) => readTerm(digits, after, question));
}

/** Adds up `1 lakh 50 thousand sq ft` and `5 acres 20 guntha`; refuses any other run of numbers. */
function addUp(terms: Term[], question: FigureQuestion): { amount: Big; unit?: UnitName } {
  const [first, second] = terms;
  if (
    terms.length === 2 &&
    first?.unit === 'acre' &&
    (second?.unit === 'guntha' || second?.unit === 'cent')
  ) {
    const part = second.amount
      .times(second.times)
      .times(UNITS[second.unit].size)
      .div(UNITS.acre.size);
    return { amount: first.amount.times(first.times).plus(part), unit: 'acre' };
  }
  let amount = new Big(0);
  terms.forEach((term, place) => {
    const part = term.amount.times(term.times);
    const before = terms[place - 1];
    if (before && (before.unit || before.times === 1 || part.gte(before.times)))
      throw notAFigure(question);
    amount = amount.plus(part);
  });
  return { amount, unit: terms.at(-1)?.unit };
}

/**
 * A figure as people type it, with the unit `chosen` from the list beside an area.
 * Null when the visitor is unsure of the unit. Throws UnclearAnswer sooner than guess.
 */
export function readFigure(
  typed: string,
  question: FigureQuestion,
  chosen?: UnitName | 'unsure',
): Figure | null {
  if (typed.length > MAX_FIGURE_LENGTH) {
    throw new UnclearAnswer(`Keep the figure to ${MAX_FIGURE_LENGTH} characters.`);
  }
  const { amount, unit: written } = addUp(readTerms(typed, question), question);
  const listed = chosen === 'unsure' ? undefined : chosen;
  if (written && listed && written !== listed) {
    throw new UnclearAnswer(
      `You typed ${UNITS[written].label} but chose ${UNITS[listed].label} as the unit. Change one of them.`,
    );
  }
  const unit =
    written ?? listed ?? (question.measure !== 'area' || amount.eq(0) ? question.unit : undefined);
  if (!unit) {
    if (chosen === 'unsure') return null;
    throw new UnclearAnswer(
      'Choose the unit: square feet and square metres give very different results.',
    );
  }

  const value = amount.times(UNITS[unit].size).times(new Big(1).div(UNITS[question.unit].size));
  if (value.gt(question.max)) {
    throw new UnclearAnswer(
      `That is more than ${groupDigits(question.max)} ${question.unitLabel}. Check the figure and its unit.`,
    );
  }
  return { amount, unit, value };
}
