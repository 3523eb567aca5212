import {
  json,
  redirect,
  type LoaderFunctionArgs,
  type MetaDescriptor,
  type TypedResponse,
} from '@remix-run/node';
import { FEATURE_PATHS } from '../../../domain/features';
import { QUESTION_NAMES, QUESTIONS } from '../../../domain/compliance/questions';
import { openFeature } from '~/features/pages/feature.server';
import { notFound } from '~/features/pages/not-found.server';
import { describePage } from '~/seo/describe-page.server';
import {
  answerQuery,
  listAnswers,
  readAnswers,
  readBack,
  type ListedAnswer,
} from '../../../domain/compliance/answers';
import { loadObligations } from './obligations.server';
import { missingAnswer, questionField, type QuestionField } from './question-fields';
import {
  checkerPath,
  questionsOn,
  stepAfter,
  stepBefore,
  STEPS,
  unansweredOn,
} from '../../../domain/compliance/steps';

/** Sent by a step's form. Without it, the same address only shows the step. */
const CONTINUE = 'continue';
const PARTS = [...new Set(STEPS.map(({ part }) => part))];

export interface StepData {
  heading: string;
  parts: string[];
  place: number;
  action: string;
  backHref: string;
  fields: QuestionField[];
  /** The other steps' answers, which ride along. */
  hidden: [name: string, value: string][];
  /** The answers to earlier steps, with their figures converted. */
  soFar: ListedAnswer[];
  /** How the figures on the step before were read. */
  readBack: string[];
  meta: MetaDescriptor[];
}

export async function loadStep(args: LoaderFunctionArgs): Promise<TypedResponse<StepData>> {
  const { context, params, request } = args;
  const step = STEPS.find(({ slug }) => slug === params.step);
  if (!step) return notFound(args);
  const [wording, obligations] = await Promise.all([
    openFeature(args, 'checker'),
    loadObligations(context),
  ]);
  const rules = obligations.map(({ cases }) => cases);
  const query = new URL(request.url).searchParams;
  const { answers, problems } = readAnswers(query);

  const missing = query.has(CONTINUE) ? unansweredOn(step, rules, answers) : [];
  const asked = questionsOn(step, rules, answers);
  const fields = step.questions.flatMap((name) => {
    const problem = problems.find(({ question }) => question === name);
    if (!problem && !asked.includes(name)) return [];
    const field = questionField(name, query);
    const reworded = wording.questions?.find(({ question }) => question === name);
    return {
      ...field,
      label: reworded?.label || QUESTIONS[name].label,
      hint: reworded?.hint || field.hint,
      error: problem?.message ?? (missing.includes(name) ? missingAnswer(name) : undefined),
    };
  });
  const failed = fields.some(({ error }) => error);
  if (fields.length === 0 || (query.has(CONTINUE) && !failed)) {
    throw redirect(checkerPath(stepAfter(step, rules, answers)?.slug ?? 'result', query));
  }

  const before = stepBefore(step, rules, answers);
  const earlier = STEPS.slice(0, STEPS.indexOf(step)).flatMap(({ questions }) => questions);
  const others = QUESTION_NAMES.filter((name) => !step.questions.includes(name));
  const title = `${failed ? 'Error: ' : ''}${step.heading} | ${wording.name}`;
  return json(
    {
      heading: step.heading,
      parts: PARTS,
      place: PARTS.indexOf(step.part),
      action: checkerPath(step.slug),
      backHref: before ? checkerPath(before.slug, query) : FEATURE_PATHS.checker,
      fields,
      hidden: [...answerQuery(query, others), [CONTINUE, 'yes']],
      soFar: listAnswers(answers, earlier),
      readBack: readBack(before?.questions ?? [], answers),
      meta: await describePage(context, { path: checkerPath(step.slug), title, unlisted: true }),
    } satisfies StepData,
    { status: failed ? 400 : 200 },
  );
}
