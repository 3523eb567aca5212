import { readAnswers, type Answers } from '../../domain/compliance/answers';
import { readCheck, type Check, type Law } from '../../domain/compliance/check';
import { verdictsOf } from '../../domain/compliance/findings';
import { readRule } from '../../domain/compliance/rules/rule';
import type { Case } from '../../domain/compliance/rules/verdict';
import type { Board } from '../../domain/compliance/states';
import { readTrade } from '../../domain/compliance/trades';
import { boards } from '../../seed/boards';
import { withKeys } from '../../seed/kit/document';
import { obligations } from '../../seed/obligations';
import { trades } from '../../seed/trades';

export const TODAY = '2027-01-10';

export const rulesOf = (documents: typeof obligations): Law['rules'] =>
  documents.map((each) => readRule({ ...each, slug: each.slug!.current })) as Law['rules'];

/** The rules, trades and Boards as they are seeded. */
export const SEEDED_LAW: Law = {
  rules: rulesOf(obligations.map(withKeys)),
  trades: trades.map((each) => readTrade({ title: null, ...each, slug: each.slug!.current! })!),
  boards: boards as Board[],
};

/** The cases of every seeded obligation, by its id. */
export const SEEDED_RULES: Record<string, Case[]> = Object.fromEntries(
  SEEDED_LAW.rules.map(({ slug, cases }) => [slug, cases]),
);

/** The answers in a query string, which must be free of mistakes. */
export function answersIn(query: string): Answers {
  const { answers, problems } = readAnswers(new URLSearchParams(query));
  if (problems[0]) throw new Error(problems[0].message);
  return answers;
}

/** The same, with all that follows from them. */
export function checkIn(query: string, law = SEEDED_LAW, today = TODAY): Check {
  const check = readCheck(new URLSearchParams(query), law, today);
  if (check.problems[0]) throw new Error(check.problems[0].message);
  return check;
}

export function verdictsIn(...args: Parameters<typeof checkIn>): Record<string, string> {
  return Object.fromEntries(verdictsOf(checkIn(...args)).map(({ id, verdict }) => [id, verdict]));
}
