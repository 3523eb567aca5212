import { tradePath } from '../../../../domain/addresses/paths';
import { isChosen, sectorsDiffer, showVariant } from '../../../../domain/compliance/activity';
import { isState, STATES } from '../../../../domain/compliance/states';
import {
  CHANGE,
  checkerPath,
  FROM_RESULT,
  questionPath,
} from '../../../../domain/compliance/steps';
import type { Trade } from '../../../../domain/compliance/trades';
import { groundwaterRegulator } from '../law/boards.server';
import type { OpenCheck } from '../law/law.server';
import type { TradeNotes } from '../law/trades.server';
import { categoryWords, type CategoryWords } from '../parts/category-words';
import { linkTo, type Link } from './finding-view.server';

export interface CategoryView extends CategoryWords {
  /** The visitor's trade with its page, and then the words for their variant of it. */
  trade: (Link & { variant: string }) | null;
  signOff: string | null;
  /** Neighbouring trades that need no consent, in case the visitor's is really one of those. */
  exemptKin: Link[];
  links: Link[];
}

export interface BoardView {
  name: string;
  text: string;
  signOff: string | null;
  links: Link[];
}

function exemptAmong(related: TradeNotes['related'], trades: Trade[]): Link[] {
  return trades
    .filter(({ slug }) => related.some((each) => each.slug === slug))
    .filter(({ sectors }) => sectors.every(({ exemptEntry }) => exemptEntry !== null))
    .map(({ title, slug }) => ({ label: title, href: tradePath(slug) }));
}

/** Null on a site with no trades, unless the visitor gave a category. */
export function categoryView(
  check: OpenCheck,
  trades: Trade[],
  notes?: TradeNotes,
): CategoryView | null {
  const { activity, asks, board, standing } = check;
  if (!asks.sector && !standing.given) return null;
  const words = categoryWords(check);
  const fromConsent = {
    label: standing.given
      ? 'Change it'
      : words.colours[0]
        ? 'My consent says otherwise'
        : 'Enter it from my consent',
    href: checkerPath('business', check.query, { [CHANGE]: 'category', ...FROM_RESULT }),
  };
  return {
    ...words,
    trade: isChosen(activity)
      ? {
          label: activity.trade.title,
          href: tradePath(activity.trade.slug),
          variant: showVariant(activity),
        }
      : null,
    signOff: standing.sectors[0] && notes ? notes.provenance.signOff.words : null,
    exemptKin:
      standing.sectors[0] && !standing.isExempt ? exemptAmong(notes?.related ?? [], trades) : [],
    links: [
      ...(asks.sector && !isChosen(activity) && !standing.given && board?.categoryList !== 'own'
        ? [{ label: 'Find my trade', href: questionPath('sector', check) }]
        : []),
      ...(!standing.given && sectorsDiffer(standing.sectors)
        ? [{ ...linkTo('sector', check), label: 'Choose the kind' }]
        : []),
      fromConsent,
    ],
  };
}

/** Null on a site with no Boards. */
export function boardView(check: OpenCheck): BoardView | null {
  const { board, state, asks } = check;
  if (!asks.state) return null;
  if (!board) {
    return {
      name: isState(state) ? `The Board of ${STATES[state]}` : 'Not known yet',
      text: isState(state)
        ? 'We do not have its details.'
        : 'Your state decides it, and may have rules of its own. These are the national ones.',
      signOff: null,
      links: isState(state)
        ? []
        : [{ label: 'Choose my state', href: questionPath('state', check, FROM_RESULT) }],
    };
  }
  const regulator = groundwaterRegulator(board);
  return {
    name: board.shortName || board.title,
    text: [
      `${board.title}.`,
      regulator && `Groundwater is regulated by ${regulator}.`,
      check.rules.some(({ isUnknownHere }) => isUnknownHere) && 'We do not have its rule.',
    ]
      .filter(Boolean)
      .join(' '),
    signOff: board.provenance.signOff.words,
    links: [
      ...(board.website ? [{ label: 'Website', href: board.website }] : []),
      ...(board.portal?.href ? [{ label: 'Consent portal', href: board.portal.href }] : []),
      { label: `More on ${STATES[board.state]}`, href: board.path },
    ],
  };
}
