import { ADDRESSED } from '../addresses/addresses';

/** The pages that list the trades and the Boards. Each exists while it has something to list. */
export const CHECKER_LISTS = {
  trade: { label: 'Pollution category by industry', href: ADDRESSED.trade.root },
  board: { label: 'State Pollution Control Boards', href: ADDRESSED.board.root },
} as const;
