import type { LoaderFunctionArgs } from '@remix-run/node';
import type { Trade } from '../../../../domain/compliance/trades';
import { publicFile } from '~/content/headers';
import { openFeatureFile } from '~/features/pages/feature.server';
import { loadTrades } from '../law/trades.server';
import { findTrades } from './finder';
import { isTooLong, suggestTrades, TOO_LONG } from './suggestions';

async function openFinder(args: LoaderFunctionArgs): Promise<{ trades: Trade[]; typed: string }> {
  const [trades] = await Promise.all([loadTrades(args.context), openFeatureFile(args, 'checker')]);
  return { trades, typed: new URL(args.request.url).searchParams.get('q') ?? '' };
}

/** For other programs: the rows of the list, best first, with each trade's together. */
export async function loadSectorsJson(args: LoaderFunctionArgs): Promise<Response> {
  const { trades, typed } = await openFinder(args);
  if (isTooLong(typed)) {
    const problems = [{ parameter: 'q', message: TOO_LONG }];
    throw Response.json({ error: `q: ${TOO_LONG}`, problems }, { status: 400 });
  }
  const sectors = findTrades(trades, typed).matches.flatMap(({ trade, sectors }) =>
    sectors.map(({ id, label, category }) => ({
      id,
      name: sectors.length > 1 ? `${trade.title}: ${label}` : trade.title,
      category,
    })),
  );
  return publicFile(JSON.stringify({ sectors }), 'application/json');
}

/** For the page's own script. */
export async function loadSuggestions(args: LoaderFunctionArgs): Promise<Response> {
  const { trades, typed } = await openFinder(args);
  return publicFile(JSON.stringify(suggestTrades(trades, typed)), 'application/json');
}
