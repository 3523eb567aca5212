import { MONTHS } from '../../time/days';
import type { FigureQuestion } from '../questions';
import { readFigure } from './read-figure';
import { UnclearAnswer } from '../../read-number';

/** A number that is not part of a word, an item such as 8(a) or a percentage, with the words after it. */
const NUMBER = /(?<![\w.,-])(\d(?:[\d,.]*\d)?)(?![\d(%]|[,.-]\d)(?=((?: ?[^\s,;:()]+){0,3}))/g;
/** A number after one of these is a name. */
const NAMING = /\b(?:form|rules?|section|item|paragraph|schedule|regulation)s? $/i;
/** One before these is a date, or a length of time. */
const OF_TIME = new RegExp(`^ (?:${MONTHS.join('|')}|years?|months?|days?)\\b`);

function valueOf(text: string, question: FigureQuestion): number | undefined {
  try {
    // An area with no unit is taken to be in the rule's own.
    const figure =
      readFigure(text, question, 'unsure') ?? readFigure(text, question, question.unit);
    return figure?.value.toNumber();
  } catch (error) {
    if (error instanceof UnclearAnswer) return undefined;
    throw error;
  }
}

/** The words in which a text gives a limit, in any unit: 40 KLD is quoted by '40,000 litres'. */
export function quoteOf(text: string, question: FigureQuestion, limit: number): string | undefined {
  for (const { index, 1: digits = '', 2: after = '' } of text.matchAll(NUMBER)) {
    if (NAMING.test(text.slice(0, index)) || OF_TIME.test(after)) continue;
    const words = `${digits}${after}`.split(' ');
    // The longest reading is the true one: '1.5 lakh sq ft' is not 1.5.
    const quote = words
      .map((_, fewer) =>
        words
          .slice(0, words.length - fewer)
          .join(' ')
          .replace(/\.$/, ''),
      )
      .find((each) => valueOf(each, question) !== undefined);
    if (quote && valueOf(quote, question) === limit) return quote;
  }
  return undefined;
}
