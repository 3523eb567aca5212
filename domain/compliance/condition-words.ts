import { FIGURE_COMPARISONS } from './obligations';
import { QUESTIONS, type QuestionName } from './questions';

export interface ConditionControls {
  comparison?: string;
  values?: string[];
  limit?: number;
}

const COMPARISONS: Record<string, string> = FIGURE_COMPARISONS;

/** A condition as staff and visitors read it, such as `Built-up area: at least 20,000 sq m`. */
export function conditionInWords(
  name: QuestionName,
  { comparison = '', values = [], limit }: ConditionControls,
): string {
  const question = QUESTIONS[name];
  if (question.kind === 'figure') {
    const figure = limit?.toLocaleString('en-IN', { maximumFractionDigits: 10 }) ?? '…';
    return `${question.title}: ${COMPARISONS[comparison] ?? '…'} ${figure} ${question.unitLabel}`;
  }
  const labels = question.choices
    .filter(({ value }) => values.includes(value))
    .map(({ label }) => `‘${label}’`);
  return `${question.title}: ${comparison === 'none-of' ? 'not ' : ''}${labels.join(' or ') || '…'}`;
}
