import { badRequest } from '../api-error';
import type { PerspectiveName } from '../store/perspectives';
import type { Params } from './prepare';

/** From this API version on, a query that names no perspective sees no drafts. */
const PUBLISHED_BY_DEFAULT = '2025-02-19';

/** Reads `?query=…&$name=<JSON>`. */
export function queryInUrl(search: URLSearchParams): { query: string; params: Params } {
  const query = search.get('query');
  if (!query) throw badRequest('The query parameter is missing.');
  const params = [...search]
    .filter(([name]) => name.startsWith('$'))
    .map(([name, json]): [string, unknown] => {
      try {
        return [name.slice(1), JSON.parse(json)];
      } catch {
        throw badRequest(`The value of ${name} is not JSON. Text needs double quotes.`);
      }
    });
  return { query, params: Object.fromEntries(params) };
}

export function perspectiveOf(search: URLSearchParams, apiVersion: string): PerspectiveName {
  const asked = search.get('perspective');
  switch (asked) {
    case null:
    case '':
      return apiVersion >= PUBLISHED_BY_DEFAULT ? 'published' : 'raw';
    case 'raw':
    case 'published':
      return asked;
    case 'drafts':
    case 'drafts,published':
    case 'previewDrafts':
      return 'drafts';
    default:
      throw badRequest(`The perspective "${asked}" is not one of raw, published and drafts.`);
  }
}
