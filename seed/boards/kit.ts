import { STATES, type StateCode } from '../../domain/compliance/states';
import type { Board } from '../../schemas/sanity-types';
import type { Seed } from '../kit/document';
import { link } from '../kit/parts';

const RESEARCHED_ON = '2026-12-25';
const DIRECTORY = link("CPCB's directory of Boards", 'https://cpcb.gov.in/spcbs-pccs/');

interface Draft extends Pick<
  Seed<Board>,
  'title' | 'shortName' | 'href' | 'categoryList' | 'differences' | 'unconfirmed'
> {
  /** An address is given only where a source has it. A name alone is recalled. */
  portal?: [name: string, address?: string];
  /** Left out where the Central Ground Water Authority regulates. */
  stateGroundwater?: { authority?: string; recalled?: true };
  /** Who regulates groundwater was found in more than one source. */
  groundwaterCorroborated?: true;
}

function portalDoubt(portal: Draft['portal']): string {
  if (!portal) return 'We found no consent portal.';
  return portal[1]
    ? "We have not tried the portal's address."
    : "The portal's name is from memory, and we found no address for it.";
}

function doubtsOf({ portal, stateGroundwater, groundwaterCorroborated, unconfirmed }: Draft) {
  return [
    'These details are second-hand, and the short name is from memory.',
    portalDoubt(portal),
    !groundwaterCorroborated && "Who regulates groundwater rests on one consultant's list.",
    stateGroundwater?.recalled && "The groundwater authority's name is from memory.",
    unconfirmed,
  ].filter(Boolean);
}

/** No seeded Board is signed off: that is for a practitioner at the firm. */
export function board(state: StateCode, draft: Draft): Seed<Board> {
  const { title, shortName, href, portal, stateGroundwater, differences } = draft;
  return {
    _id: `board-${state.toLowerCase()}`,
    _type: 'board',
    title,
    shortName,
    state,
    slug: { _type: 'slug', current: STATES[state].toLowerCase().replaceAll(' ', '-') },
    href,
    portal: portal && { _type: 'link', label: portal[0], href: portal[1] },
    categoryList: draft.categoryList ?? 'national',
    groundwaterBy: stateGroundwater ? 'state' : 'centre',
    groundwaterAuthority: stateGroundwater?.authority,
    differences,
    source: DIRECTORY,
    unconfirmed: doubtsOf(draft).join(' '),
    researchedOn: RESEARCHED_ON,
  };
}
