import { sectorsDiffer } from './activity';
import type { Answers, Asked } from './answers';
import type { Check } from './check';
import type { Finding } from './findings';
import { isDerived, isFigure, QUESTIONS, type QuestionName } from './questions';
import { possibleAnswers } from './rules/condition';
import { openQuestions, verdictOf } from './rules/verdict';

/** What to ask the visitor, to learn `name`. Nothing, if they gave a category and it left this open. */
export function askedFor(name: QuestionName, { standing }: Check): Asked | undefined {
  if (name !== 'category' && !isDerived(name)) return name;
  if (standing.given) return undefined;
  return sectorsDiffer(standing.sectors) ? 'sector' : 'category';
}

/** Enough answers to find the one that settles most. For tick boxes, that is to tick no more. */
function supposing(name: QuestionName, { rule }: Finding, answers: Answers): Answers[] {
  if (!isFigure(name) && QUESTIONS[name].kind === 'several') {
    return [{ ...answers, [name]: { values: answers[name]?.values ?? [], unsure: false } }];
  }
  const conditions = rule.cases.flatMap((each) => each.conditions);
  return possibleAnswers(name, conditions, answers);
}

/** The one question that could decide the most of `doubtful`, and how many that is. */
export function bestQuestion(
  doubtful: Finding[],
  check: Check,
): { asked: Asked; settles: number } | undefined {
  const { answers } = check;
  const settled = new Map<Asked, Set<Finding>>();
  for (const finding of doubtful) {
    const { cases } = finding.rule;
    for (const name of openQuestions(cases, answers, finding.verdict)) {
      const asked = askedFor(name, check);
      if (!asked) continue;
      const decides = supposing(name, finding, answers).some(
        (supposed) => verdictOf(cases, supposed) !== 'may-apply',
      );
      if (decides) settled.set(asked, (settled.get(asked) ?? new Set()).add(finding));
    }
  }
  const [best] = [...settled].sort(([, a], [, b]) => b.size - a.size);
  return best && { asked: best[0], settles: best[1].size };
}
