import { readAnswers, type Answers } from '../../domain/compliance/answers';
import { readCases } from '../../domain/compliance/rules/read-cases';
import type { Case } from '../../domain/compliance/rules/verdict';
import { obligations } from '../../seed/obligations';

/** The cases of every seeded obligation, by its id. */
export const SEEDED_RULES: Record<string, Case[]> = Object.fromEntries(
  obligations.map(({ slug, cases }) => [slug!.current, readCases(cases)]),
);

/** The answers in a query string, which must be free of mistakes. */
export function answersIn(query: string): Answers {
  const { answers, problems } = readAnswers(new URLSearchParams(query));
  if (problems[0]) throw new Error(problems[0].message);
  return answers;
}
