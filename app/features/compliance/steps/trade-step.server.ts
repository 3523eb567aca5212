import {
  json,
  redirect,
  type LoaderFunctionArgs,
  type MetaDescriptor,
  type TypedResponse,
} from '@remix-run/node';
import { ADDRESSED } from '../../../../domain/addresses/addresses';
import { isChosen, showActivity, UNLISTED } from '../../../../domain/compliance/activity';
import { UNSURE } from '../../../../domain/compliance/answers';
import {
  checkerPath,
  startPath,
  TRADE_STEP,
  VARIANT_STEP,
  withoutTrade,
} from '../../../../domain/compliance/steps';
import { openFeature } from '~/features/pages/feature.server';
import { describePage } from '~/seo/describe-page.server';
import { checkOf, loadLaw } from '../law/law.server';
import { finderOf, type FinderData } from '../trades/finder-data';
import { isTooLong } from '../trades/suggestions';
import { placeOf, type StepPlace } from './place';

interface Link {
  label: string;
  href: string;
}

export interface TradeStepData extends StepPlace {
  finder: FinderData;
  /** What is wrong with the trade in the address. */
  problem: string | null;
  /** The trade that was chosen before, and the way on with it. */
  current: Link | null;
  otherwise: Link[];
  meta: MetaDescriptor[];
}

export async function loadTradeStep(
  args: LoaderFunctionArgs,
): Promise<TypedResponse<TradeStepData>> {
  const { context, request } = args;
  const [wording, law] = await Promise.all([openFeature(args, 'checker'), loadLaw(context)]);
  const query = new URL(request.url).searchParams;
  const check = checkOf(query, law);
  if (!check.asks.sector) throw redirect(startPath(check.asks, query));

  const kept = withoutTrade(check);
  const onWith = (sector: string): string => checkerPath(VARIANT_STEP.slug, kept, { sector });
  const finder = finderOf(law.trades, query.get('q') ?? '', kept);
  return json(
    {
      ...placeOf(TRADE_STEP, check),
      finder,
      problem: check.problems.find(({ question }) => question === 'sector')?.message ?? null,
      current: isChosen(check.activity)
        ? { label: showActivity(check.activity), href: checkerPath(VARIANT_STEP.slug, query) }
        : null,
      otherwise: [
        { label: 'Mine is not listed', href: onWith(UNLISTED) },
        { label: 'Not sure, or skip this', href: onWith(UNSURE) },
        { label: 'See every trade', href: ADDRESSED.trade.root },
      ],
      meta: await describePage(context, {
        path: checkerPath(TRADE_STEP.slug),
        title: `${TRADE_STEP.heading} | ${wording.name}`,
        unlisted: true,
      }),
    },
    { status: isTooLong(finder.typed) ? 400 : 200 },
  );
}
