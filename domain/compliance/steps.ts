import { FEATURE_PATHS } from '../features';
import type { QuestionName } from './questions';
import { answerQuery, type Answers } from './answers';
import { openQuestions, type Case } from './rules/verdict';

export interface Step {
  slug: string;
  /** Its name in the row of progress. A follow-up shares the name of the step before it. */
  part: string;
  heading: string;
  questions: QuestionName[];
}

export const STEPS: readonly [Step, ...Step[]] = [
  { slug: 'site', part: 'Site', heading: 'About the site', questions: ['site', 'stage'] },
  {
    slug: 'business',
    part: 'Business',
    heading: 'About the business',
    questions: ['category', 'size', 'listed'],
  },
  { slug: 'area', part: 'Area', heading: 'The size of the site', questions: ['builtUp', 'land'] },
  {
    slug: 'clearance',
    part: 'Clearance',
    heading: 'Environmental Clearance',
    questions: ['ec', 'scheduled'],
  },
  {
    slug: 'water',
    part: 'Water',
    heading: 'The water you use',
    questions: ['groundwater', 'water'],
  },
  {
    slug: 'waste',
    part: 'Waste',
    heading: 'The waste you produce',
    questions: ['waste', 'solidWaste'],
  },
  { slug: 'products', part: 'Products', heading: 'What you sell', questions: ['sells'] },
  { slug: 'packaging', part: 'Products', heading: 'Plastic packaging', questions: ['plasticRole'] },
];

/** Every obligation's cases. The questions that matter follow from them, and from nothing else. */
export type Rules = Case[][];

function mattering(rules: Rules, answers: Answers): Set<QuestionName> {
  return new Set(rules.flatMap((cases) => openQuestions(cases, answers)));
}

/** What a step asks: whatever the steps before it leave open, and any answer there is to change. */
export function questionsOn(step: Step, rules: Rules, answers: Answers): QuestionName[] {
  const earlier = STEPS.slice(0, STEPS.indexOf(step)).flatMap(({ questions }) => questions);
  const open = mattering(rules, Object.fromEntries(earlier.map((name) => [name, answers[name]])));
  return step.questions.filter((name) => open.has(name) || answers[name] !== undefined);
}

/** The questions of a step that have no answer, not even 'not sure', and could change a verdict. */
export function unansweredOn(step: Step, rules: Rules, answers: Answers): QuestionName[] {
  const open = mattering(rules, answers);
  return questionsOn(step, rules, answers).filter(
    (name) => open.has(name) && answers[name] === undefined,
  );
}

/** Undefined when nothing is left to ask. Nothing is asked twice. */
export function stepAfter(step: Step, rules: Rules, answers: Answers): Step | undefined {
  return STEPS.slice(STEPS.indexOf(step) + 1).find(
    (later) => unansweredOn(later, rules, answers).length > 0,
  );
}

/** The step before `step`, or before the result when there is none. */
export function stepBefore(
  step: Step | undefined,
  rules: Rules,
  answers: Answers,
): Step | undefined {
  return STEPS.slice(0, step && STEPS.indexOf(step)).findLast(
    (earlier) => questionsOn(earlier, rules, answers).length > 0,
  );
}

/** A page of the checker, carrying the answers in `query`. */
export function checkerPath(page: string, query = new URLSearchParams()): string {
  const answers = answerQuery(query).toString();
  return `${FEATURE_PATHS.checker}/${page}${answers && `?${answers}`}`;
}

/** Where a question is asked. */
export function questionPath(name: QuestionName, query: URLSearchParams): string {
  const step = STEPS.find(({ questions }) => questions.includes(name)) ?? STEPS[0];
  return checkerPath(step.slug, query);
}
