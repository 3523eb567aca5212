import type { Answers } from '../../../domain/compliance/answers';
import type { Day } from '../../../domain/time/days';
import { upcomingFilings, type Dated, type Filing } from '../../../domain/compliance/filings';
import { holds } from '../../../domain/compliance/rules/condition';
import { verdictOf, type Case } from '../../../domain/compliance/rules/verdict';

interface Rule extends Dated {
  cases: Case[];
  onceOperating?: boolean | null;
}

/** Whether an obligation's returns have yet to start, because the site is not operating. */
export function startsLater({ onceOperating }: Rule, answers: Answers): boolean {
  const unbuilt = holds(
    { question: 'stage', comparison: 'any-of', values: ['planned', 'building'] },
    answers,
  );
  return onceOperating === true && unbuilt === true;
}

/** The visitor's coming filings. One that may not apply, on a date that may be wrong, is left out. */
export function ownFilings<T extends Rule>(
  obligations: T[],
  answers: Answers,
  today: Day,
): Filing<T & { mayApply: boolean }>[] {
  const owed = obligations.flatMap((obligation) => {
    const verdict = verdictOf(obligation.cases, answers);
    if (verdict === 'not-indicated' || startsLater(obligation, answers)) return [];
    return [{ ...obligation, mayApply: verdict === 'may-apply' }];
  });
  return upcomingFilings(owed, today).filter(
    ({ confirmed, obligation }) => confirmed || !obligation.mayApply,
  );
}
