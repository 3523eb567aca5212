import { ADDRESSED } from '../addresses/addresses';

/** The pages that list the trades and the Boards. Each exists while it has something to list. */
export const CHECKER_LISTS = {
  trade: { label: ADDRESSED.trade.index.title, href: ADDRESSED.trade.root },
  board: { label: ADDRESSED.board.index.title, href: ADDRESSED.board.root },
} as const;
