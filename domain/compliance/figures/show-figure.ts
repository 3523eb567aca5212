import Big from 'big.js';
import type { FigureQuestion } from '../questions';
import { groupDigits } from '../../indian-format';
import type { Figure } from './read-figure';
import { UNITS } from './units';

/** A number in full, with Indian grouping. */
export function showNumber(number: Big | number): string {
  return groupDigits(new Big(number).toFixed());
}

/** To two places, or as many more as keep it off a whole number: 49.999 ha is not 50 ha. */
function rounded(value: Big): Big {
  let places = 2;
  while (value.round(places).mod(1).eq(0) && !value.round(places).eq(value)) places++;
  return value.round(places);
}

/** The visitor's own figure, and after it the converted one when the units differ. */
export function showFigure({ amount, unit, value }: Figure, question: FigureQuestion): string {
  const own = `${showNumber(amount)} ${unit === 'acre' && amount.eq(1) ? 'acre' : UNITS[unit].label}`;
  return unit === question.unit
    ? own
    : `${own} (${showNumber(rounded(value))} ${question.unitLabel})`;
}
