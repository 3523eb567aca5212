import { FIGURE_COMPARISONS, type FigureComparison } from '../obligations';
import { conditionType, isFigure, QUESTION_NAMES, QUESTIONS } from '../questions';
import type { Condition } from './condition';
import type { Case } from './verdict';

interface StoredCondition {
  _type: string;
  comparison?: string | null;
  values?: string[] | null;
  limit?: number | null;
}

export interface StoredCase {
  conditions?: StoredCondition[] | null;
  verdict?: string | null;
  note?: string | null;
  starts?: string | null;
}

function readCondition({ _type, comparison, values, limit }: StoredCondition): Condition | null {
  const question = QUESTION_NAMES.find((name) => conditionType(name) === _type);
  if (!question || !comparison) return null;
  if (isFigure(question)) {
    return Object.hasOwn(FIGURE_COMPARISONS, comparison) && typeof limit === 'number' && limit >= 0
      ? { question, comparison: comparison as FigureComparison, limit }
      : null;
  }
  const offered = QUESTIONS[question].choices.map(({ value }) => value);
  const isComplete =
    Array.isArray(values) && values.length > 0 && values.every((value) => offered.includes(value));
  return isComplete && (comparison === 'any-of' || comparison === 'none-of')
    ? { question, comparison, values }
    : null;
}

/**
 * Cases as staff saved them. A draft, or a write that skipped the Studio, can be half filled in:
 * such a case gives at most 'may apply', so it neither asserts an obligation nor hides one.
 */
export function readCases(stored: StoredCase[] | null | undefined): Case[] {
  return (stored?.length ? stored : [{}]).map(
    ({ conditions, verdict, note, starts }: StoredCase) => {
      const read = (conditions ?? []).map(readCondition);
      const isWhole = read.length > 0 && !read.includes(null);
      return {
        conditions: read.filter((condition) => condition !== null),
        verdict: isWhole && verdict === 'applies' ? 'applies' : 'may-apply',
        note,
        starts,
      };
    },
  );
}
