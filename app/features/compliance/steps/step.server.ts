import {
  json,
  redirect,
  type AppLoadContext,
  type LoaderFunctionArgs,
  type MetaDescriptor,
  type TypedResponse,
} from '@remix-run/node';
import { isChosen, sectorValue, UNLISTED } from '../../../../domain/compliance/activity';
import { ALL_ASKED, answerQuery, valuesOf } from '../../../../domain/compliance/answers';
import {
  CHANGE,
  checkerPath,
  FROM_RESULT,
  questionsOn,
  stepAfter,
  STEPS,
  TRADE_STEP,
  tradeChoicePath,
  unansweredOn,
  VARIANT_STEP,
  withoutTrade,
} from '../../../../domain/compliance/steps';
import { openFeature } from '~/features/pages/feature.server';
import { notFound } from '~/features/pages/not-found.server';
import { describePage } from '~/seo/describe-page.server';
import { checkOf, loadLaw, type OpenCheck } from '../law/law.server';
import { loadTradeNotes } from '../law/trades.server';
import { placeOf, type StepPlace } from './place';
import { missingAnswer, questionField, type QuestionField } from './question-fields';

/** Sent by a step's form. Without it, the same address only shows the step. */
const CONTINUE = 'continue';
/** Its value when the visitor wants the result without the questions that are left. */
const TO_RESULT = 'result';

type Pair = [name: string, value: string];

export interface StepData extends StepPlace {
  action: string;
  /** The main button's words. */
  onward: string;
  fields: QuestionField[];
  /** The other steps' answers, which ride along. */
  hidden: Pair[];
  /** What the button for an early result sends, once there is something to show. */
  finish: Pair | null;
  /** Ways out for a visitor whom no variant fits. */
  otherwise: { label: string; href: string }[];
  meta: MetaDescriptor[];
}

async function otherTrades(context: AppLoadContext, check: OpenCheck) {
  const { activity } = check;
  const query = withoutTrade(check);
  if (!isChosen(activity)) return [];
  const { related } = await loadTradeNotes(context, activity.trade);
  return [
    ...related.map(({ title, slug }) => ({ label: title, href: tradeChoicePath(slug, query) })),
    {
      label: 'Look for another trade',
      href: checkerPath(TRADE_STEP.slug, query),
    },
    {
      label: 'Mine is not listed',
      href: checkerPath(VARIANT_STEP.slug, query, { sector: UNLISTED }),
    },
  ];
}

export async function loadStep(args: LoaderFunctionArgs): Promise<TypedResponse<StepData>> {
  const { context, params, request } = args;
  const step = STEPS.find(({ slug }) => slug === params.step);
  if (!step) return notFound(args);
  const [wording, law] = await Promise.all([openFeature(args, 'checker'), loadLaw(context)]);
  const query = new URL(request.url).searchParams;

  // A trade that has just been chosen stands for all of its variants, until one is picked.
  const isVariant = step === VARIANT_STEP;
  const picked =
    isVariant && valuesOf(query, 'sector').length === 0
      ? law.trades.find(({ slug }) => slug === query.get('trade'))
      : undefined;
  if (picked) query.set('sector', sectorValue(picked.sectors));
  const check = checkOf(query, law);
  if (isVariant && !check.activity) throw redirect(checkerPath(TRADE_STEP.slug, query));

  const isSent = query.has(CONTINUE);
  const isFromResult = query.get('from') === FROM_RESULT.from;
  const wantsResult = isFromResult || query.getAll(CONTINUE).includes(TO_RESULT);
  const missing = !isSent || wantsResult ? [] : picked ? step.questions : unansweredOn(step, check);
  const asked = questionsOn(step, check);
  const fields = step.questions.flatMap((name) => {
    const problem = check.problems.find(({ question }) => question === name);
    if (!problem && !asked.includes(name)) return [];
    const field = questionField(name, check, { isFresh: !isSent, lacksVariant: Boolean(picked) });
    const reworded = wording.questions?.find(({ question }) => question === name);
    return {
      ...field,
      label: reworded?.label || field.label,
      hint: reworded?.hint || field.hint,
      error: problem?.message ?? (missing.includes(name) ? missingAnswer(name) : undefined),
    };
  });
  const failed = fields.some(({ error }) => error);
  if (fields.length === 0 || (isSent && !failed)) {
    const next = wantsResult ? undefined : stepAfter(step, check);
    throw redirect(checkerPath(next?.slug ?? 'result', query));
  }

  const others = ALL_ASKED.filter((name) => !step.questions.includes(name));
  const own: Pair[] = [
    ...(isVariant && isChosen(check.activity)
      ? [['trade', check.activity.trade.slug] as Pair]
      : []),
    ...(fields.some(({ name }) => name === query.get(CHANGE))
      ? [[CHANGE, query.get(CHANGE)] as Pair]
      : []),
    ...(isFromResult ? Object.entries(FROM_RESULT) : []),
    [CONTINUE, 'yes'],
  ];
  const canFinish =
    check.activity &&
    !isVariant &&
    !isFromResult &&
    (check.state || !step.questions.includes('state'));
  const title = `${failed ? 'Error: ' : ''}${step.heading} | ${wording.name}`;
  return json(
    {
      ...placeOf(step, check),
      ...(isFromResult && { backHref: checkerPath('result', query) }),
      onward: isFromResult ? 'Update my result' : 'Continue',
      action: checkerPath(step.slug),
      fields,
      hidden: [...answerQuery(query, others), ...own],
      finish: canFinish ? [CONTINUE, TO_RESULT] : null,
      otherwise: isVariant ? await otherTrades(context, check) : [],
      meta: await describePage(context, { path: checkerPath(step.slug), title, unlisted: true }),
    } satisfies StepData,
    { status: failed ? 400 : 200 },
  );
}
