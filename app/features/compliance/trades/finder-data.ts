import { checkerPath, TRADE_STEP, tradeChoicePath } from '../../../../domain/compliance/steps';
import type { Trade } from '../../../../domain/compliance/trades';
import { suggestTrades } from './suggestions';

export interface FinderData {
  action: string;
  typed: string;
  /** The answers so far, which ride along. */
  hidden: [name: string, value: string][];
  message: string;
  trades: { href: string; title: string; note: string }[];
  /** For the script: where it asks, and the address of a choice, which lacks only the slug. */
  suggestFrom: string;
  choiceHref: string;
}

export function finderOf(trades: Trade[], typed = '', query = new URLSearchParams()): FinderData {
  const found = suggestTrades(trades, typed);
  return {
    action: checkerPath(TRADE_STEP.slug),
    typed,
    hidden: [...query],
    message: found.message,
    trades: found.trades.map(({ slug, ...words }) => ({
      ...words,
      href: tradeChoicePath(slug, query),
    })),
    suggestFrom: checkerPath('trades.json'),
    choiceHref: tradeChoicePath('', query),
  };
}
