import { tradePath } from '../../../../domain/addresses/paths';
import { isChosen, sectorsDiffer, showVariant } from '../../../../domain/compliance/activity';
import { isState, STATES } from '../../../../domain/compliance/states';
import { CHANGE, checkerPath, questionPath } from '../../../../domain/compliance/steps';
import { groundwaterRegulator } from '../law/boards.server';
import type { OpenCheck } from '../law/law.server';
import type { Provenance } from '../law/provenance';
import { categoryWords, type CategoryWords } from '../parts/category-words';
import { linkTo, type Link } from './finding-view';

export interface CategoryView extends CategoryWords {
  /** The visitor's trade with its page, and then the words for their variant of it. */
  trade: (Link & { variant: string }) | null;
  signOff: string | null;
  links: Link[];
}

export interface BoardView {
  name: string;
  text: string;
  signOff: string | null;
  links: Link[];
}

/** Null on a site with no trades, unless the visitor gave a category. */
export function categoryView(check: OpenCheck, provenance?: Provenance): CategoryView | null {
  const { activity, asks, board, standing } = check;
  if (!asks.sector && !standing.given) return null;
  const words = categoryWords(check);
  const fromConsent = {
    label: standing.given
      ? 'Change it'
      : words.colours[0]
        ? 'My consent says otherwise'
        : 'Enter it from my consent',
    href: checkerPath('business', check.query, { [CHANGE]: 'category' }),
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
    signOff: standing.sectors[0] && provenance ? provenance.signOff.words : null,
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
        : [{ label: 'Choose my state', href: questionPath('state', check) }],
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
