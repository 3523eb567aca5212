import type { AppLoadContext } from '@remix-run/node';
import { readCheck, type Check, type Law } from '../../../../domain/compliance/check';
import { todayInIndia } from '../../../../domain/time/days';
import { loadBoards, type StateBoard } from './boards.server';
import { loadObligations, type Obligation } from './obligations.server';
import { loadTrades } from './trades.server';

export interface PublishedLaw extends Law<Obligation> {
  boards: StateBoard[];
}

export interface OpenCheck extends Check<Obligation> {
  board?: StateBoard;
}

export async function loadLaw(context: AppLoadContext): Promise<PublishedLaw> {
  const [rules, trades, boards] = await Promise.all([
    loadObligations(context),
    loadTrades(context),
    loadBoards(context),
  ]);
  return { rules, trades, boards };
}

/** The check that `query` holds, as of today. */
export function checkOf(query: URLSearchParams, law: PublishedLaw): OpenCheck {
  const check = readCheck(query, law, todayInIndia());
  return { ...check, board: law.boards.find((board) => board === check.board) };
}
