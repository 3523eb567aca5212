import type { AppLoadContext } from '@remix-run/node';
import { readTrade, type Trade } from '../../../../domain/compliance/trades';
import { prepareContent } from '~/content/load.server';
import { provenanceOf, type Provenance } from './provenance';
import { tradeQuery, tradesQuery, tradeVersionsQuery } from './queries';

type Context = Pick<AppLoadContext, 'content'>;

/** Drafts come from a source of their own, so they have a list that no visitor reads. */
const ofSource = new WeakMap<Context['content'], { versions: string; trades: Promise<Trade[]> }>();

/** Every trade, by title. It is the same array until a trade changes, whatever else is published. */
export async function loadTrades({ content }: Context): Promise<Trade[]> {
  const versions = JSON.stringify(await content.fetch(tradeVersionsQuery));
  const held = ofSource.get(content);
  if (held?.versions === versions) return held.trades;

  const trades = content.fetch(tradesQuery, {}, { keep: false }).then(
    (stored) => stored.flatMap((each) => readTrade(each) ?? []),
    (error: unknown) => {
      ofSource.delete(content);
      throw error;
    },
  );
  ofSource.set(content, { versions, trades });
  return trades;
}

/** What is wanted of one trade alone, and so is not held for them all. */
export interface TradeNotes {
  provenance: Provenance;
  related: { title: string; slug: string }[];
}

export async function loadTradeNotes(context: AppLoadContext, { _id }: Trade): Promise<TradeNotes> {
  const stored = await context.content.fetch(tradeQuery, { id: _id });
  const trade = await prepareContent(context, stored);
  return {
    provenance: provenanceOf(trade ?? {}, stored),
    related: (trade?.neighbours ?? []).flatMap(({ title, slug }) =>
      title && slug ? { title, slug } : [],
    ),
  };
}
