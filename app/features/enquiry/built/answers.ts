import type { BuiltQuestion, QuestionKind } from '../../../../domain/forms/built-form';
import { tidyNumber } from '../../../../domain/forms/typed-number';
import { showStoredDay } from '../../../../domain/time/days';
import { readAnsweredDay } from '../../../../domain/time/typed-dates';
import type { Answer } from '../../../../server/records/enquiries';

/** A date is spelt out, so that nobody reads it month first. */
const SHOWN: Partial<Record<QuestionKind, (value: string) => string | null | undefined>> = {
  ticks: (value) => value.replaceAll('\n', '; '),
  tick: (value) => value || 'No',
  number: tidyNumber,
  date: (value) => showStoredDay(readAnsweredDay(value)),
  file: () => '',
};

/** The checked values under their questions' words. What was left empty is left out. */
export function answersTo(questions: BuiltQuestion[], values: Record<string, string>): Answer[] {
  return questions.flatMap(({ name, kind, label }) => {
    const value = values[name] ?? '';
    const answer = SHOWN[kind] ? SHOWN[kind](value) : value;
    const isOwnWords = kind === 'line' || kind === 'passage';
    return answer ? { question: label, answer, isOwnWords } : [];
  });
}
