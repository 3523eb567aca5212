import type { AppLoadContext } from '@remix-run/node';
import { boardPath } from '../../../../domain/addresses/paths';
import { isState, type Board } from '../../../../domain/compliance/states';
import { prepareContent } from '~/content/load.server';
import { provenanceOf, type Provenance } from './provenance';
import { boardsQuery } from './queries';

export interface StateBoard extends Board {
  slug: string;
  path: string;
  shortName: string | null;
  website: string | null;
  portal: { label: string; href: string | null } | null;
  differences: string | null;
  provenance: Provenance;
}

export async function loadBoards(context: AppLoadContext): Promise<StateBoard[]> {
  const stored = await context.content.fetch(boardsQuery);
  return (await prepareContent(context, stored)).flatMap((board, place) => {
    const { state, portal, categoryList, groundwaterBy, groundwaterAuthority } = board;
    if (!isState(state)) return [];
    const slug = board.slug?.current ?? '';
    return {
      state,
      slug,
      path: boardPath(slug),
      title: board.title ?? '',
      shortName: board.shortName ?? null,
      website: board.href ?? null,
      portal:
        portal?.label || portal?.href
          ? { label: portal.label || 'Consent portal', href: portal.href ?? null }
          : null,
      categoryList,
      groundwaterBy,
      groundwaterAuthority,
      differences: board.differences ?? null,
      provenance: provenanceOf(board, stored[place]),
    };
  });
}

/** Who regulates groundwater in a Board's state, to follow 'regulated by'. */
export function groundwaterRegulator({
  groundwaterBy,
  groundwaterAuthority,
}: Board): string | null {
  if (groundwaterBy === 'centre') return 'the Central Ground Water Authority';
  if (groundwaterBy !== 'state') return null;
  return groundwaterAuthority ? `the state itself: ${groundwaterAuthority}` : 'the state itself';
}
