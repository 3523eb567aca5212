import { ADDRESSED } from '../addresses/addresses';

/** The pages that list the trades and the Boards. Each exists while it has something to list. */
export const CHECKER_LISTS = {
  trade: { label: 'Pollution categories by trade', href: ADDRESSED.trade.root },
  board: { label: 'Pollution Control Boards by state', href: ADDRESSED.board.root },
} as const;
