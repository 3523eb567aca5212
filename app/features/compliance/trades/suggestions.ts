import type { Suggestions } from '../../../../domain/compliance/suggestions';
import type { Trade } from '../../../../domain/compliance/trades';
import { findTrades, MAX_TRADE_SEARCH_LENGTH, type TradeMatch } from './finder';

export const TOO_LONG = `Keep it to ${MAX_TRADE_SEARCH_LENGTH} characters. A word or two works best.`;

export const isTooLong = (typed: string): boolean => typed.length > MAX_TRADE_SEARCH_LENGTH;

function noteOn({ foundAs, sectors: [best, ...rest] }: TradeMatch): string {
  if (foundAs) return `Includes ‘${foundAs}’`;
  return rest[0] ? `${rest.length + 1} kinds, such as: ${best?.label}` : (best?.wording ?? '');
}

/** The trades that `typed` may mean, in the words of the page. */
export function suggestTrades(trades: Trade[], typed: string): Suggestions {
  if (isTooLong(typed)) return { message: TOO_LONG, trades: [] };
  if (!typed.trim()) return { message: '', trades: [] };
  const { matches, corrected, isPartial } = findTrades(trades, typed);
  const sentences = [
    corrected && `We read that as ‘${corrected}’.`,
    isPartial && 'No trade has all of those words.',
    matches.length > 1 ? `Choose yours from these ${matches.length}.` : 'Choose it if it is yours.',
  ];
  return {
    message: matches[0]
      ? sentences.filter(Boolean).join(' ')
      : 'We found no trade by those words. Try the product, the raw material or the process.',
    trades: matches.map((match) => ({
      slug: match.trade.slug,
      title: match.trade.title,
      note: noteOn(match),
    })),
  };
}
