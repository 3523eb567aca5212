import { todayInIndia, yearOf } from '../../../../domain/time/days';
import type { Fields } from '../../document';
import { metaOf, type OldSite } from './export-file';
import type { Place } from './places';
import { fitted, plain, type Note } from './plain-text';

/** Yoast writes %%title%%, and Rank Math %title% or %date(F Y)%. */
const VARIABLE = /%%([\w-]+)%%|%([a-z_]{3,})(?:\([^)]*\))?%/g;
const SEPARATORS = '[\\s|·•»:~–—-]';

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** What Yoast or Rank Math was told to show search engines. */
export function seoOf({ item, title }: Place, site: OldSite, note: Note): Fields {
  const category = plain(item.terms.find(({ taxonomy }) => taxonomy === 'category')?.name ?? '');
  const excerpt = plain(item.excerpt);
  const values = new Map(
    Object.entries({
      ...{ title, excerpt, excerpt_only: excerpt, category, primary_category: category },
      ...{
        sitename: plain(site.name),
        sep: '–',
        page: '',
        currentyear: String(yearOf(todayInIndia())),
      },
    }),
  );
  function written(...keys: string[]): string {
    const template = keys.map((key) => metaOf(item, key)).find(Boolean) ?? '';
    const filled = plain(template).replace(
      VARIABLE,
      (variable, yoast?: string, rankMath?: string) => {
        const value = values.get(yoast ?? rankMath ?? '');
        if (value === undefined) note(`Left ${variable} out of what search engines show.`);
        return value ?? '';
      },
    );
    return filled
      .replace(/\s+/g, ' ')
      .replace(new RegExp(`^${SEPARATORS}+|${SEPARATORS}+$`, 'g'), '');
  }

  // This site puts its brand after every title.
  const name = escaped(plain(site.name));
  const brand = new RegExp(`^${name}${SEPARATORS}{2,}|${SEPARATORS}{2,}${name}$`, 'i');
  const heading = written('_yoast_wpseo_title', 'rank_math_title').replace(brand, '');
  const description = written('_yoast_wpseo_metadesc', 'rank_math_description');
  const noIndex =
    metaOf(item, '_yoast_wpseo_meta-robots-noindex') === '1' ||
    metaOf(item, 'rank_math_robots').includes('noindex');
  return {
    ...(heading &&
      heading !== title && { title: fitted(heading, 70, 'title for search engines', note) }),
    ...(description && {
      description: fitted(description, 200, 'description for search engines', note),
    }),
    ...(noIndex && { noIndex }),
  };
}
