import { pathOf } from '../../../../domain/addresses/addresses';
import { comparablePath, isKeptForSite } from '../../../../domain/addresses/redirects';
import { readLanguage } from '../../../../domain/languages';
import { plainText } from '../../../../domain/rich-text';
import { stamp } from '../../../../domain/time/clock';
import { isDay } from '../../../../domain/time/days';
import type { ContentDocument, Fields } from '../../document';
import { readBody, type BodyBlock } from './body';
import { slugField } from './companions';
import { metaOf } from './export-file';
import { completed, paragraphOf, pictureFrom, type Move, type Post } from './links';
import { drawMarkup, type Library } from './markup';
import { momentOf, type Place } from './places';
import { fitted, plain, shortened, type Note } from './plain-text';
import { referenceTo } from './routes';
import { seoOf } from './seo';
import { compareWords, type Words } from './words';

export interface Sources extends Move {
  library: Library;
  /** The firm's people, by their names in small letters. */
  people: Map<string, string>;
}

const MOST_TAGS = 20;

/** What WordPress's users call the pages that this site always has. */
const NAMESAKES: [RegExp, string][] = [
  [/^(about-us|who-we-are)$/, '/about'],
  [/^contact-us$/, '/contact'],
  [/^our-services$/, '/services'],
  [/^careers?$/, '/about/career'],
  [/^privacy(-policy)?$/, '/terms/privacy'],
  [/^terms-(and-)?conditions$|^terms-of-/, '/terms/terms'],
];

const SCRIPTS = {
  ...{ hi: 'Devanagari', bn: 'Bengali', gu: 'Gujarati', pa: 'Gurmukhi', or: 'Oriya' },
  ...{ kn: 'Kannada', ml: 'Malayalam', ta: 'Tamil', te: 'Telugu' },
};

/** WordPress has one language for a whole site, so a post in an Indian script goes by that. */
function languageOf(text: string, siteLanguage: string): string | undefined {
  const count = (script: string): number =>
    text.match(new RegExp(`\\p{Script=${script}}`, 'gu'))?.length ?? 0;
  const [byScript] =
    Object.entries(SCRIPTS).find(([, script]) => count(script) > count('Latin')) ?? [];
  const [stated] = readLanguage(siteLanguage).split('-');
  const sharesScript = { hi: 'mr', bn: 'as' }[byScript ?? ''] === stated;
  return sharesScript ? stated : byScript;
}

/** Its first sentences, for a post that has no summary. */
function opening(body: BodyBlock[]): string {
  const paragraphs = body.filter(({ style }) => style === 'normal').map(plainText);
  const text = (
    paragraphs.find((one) => one.length > 40) ??
    paragraphs.find(Boolean) ??
    ''
  ).replace(/\s+/g, ' ');
  return (
    /^.{40,200}?(?<!\b(?:Rs|No|Dr|Mr|Ms|Ltd|Pvt|[A-Za-z]))[.!?।](?= |$)/u.exec(text)?.[0] ??
    shortened(text, 200)
  );
}

function authorOf({ item }: Place, { site, people }: Sources): Fields {
  const name = plain(site.authors.get(item.author) || item.author);
  const person = people.get(name.toLowerCase());
  if (person) return { person: referenceTo(person) };
  // WordPress shows the login of someone who never gave a name.
  return !name || /@|^admin(istrator)?$/i.test(name) ? {} : { author: shortened(name, 120) };
}

function tagsOf(place: Place, { companions }: Sources, note: Note): Fields[] {
  const terms = place.item.terms
    .filter(
      ({ taxonomy, slug }) => /^(category|post_tag)$/.test(taxonomy) && slug !== 'uncategorized',
    )
    .sort((one, other) => one.taxonomy.localeCompare(other.taxonomy));
  const ids = new Set<string>();
  const over: string[] = [];
  for (const term of terms) {
    if (ids.size < MOST_TAGS) ids.add(companions.tag(term, place));
    else over.push(plain(term.name));
  }
  if (over[0]) note(`An article has up to ${MOST_TAGS} tags. Left off: ${over.join(', ')}.`);
  return [...ids].map((id, place) => ({ ...referenceTo(id), _key: `tag${place}` }));
}

async function featuredPicture(post: Post, sources: Sources): Promise<Fields | undefined> {
  const id = metaOf(post.place.item, '_thumbnail_id');
  if (!Number(id)) return undefined;
  const src = sources.site.items.get(id)?.fileUrl;
  if (src) return pictureFrom({ src, attachment: id }, post, sources);
  post.miss(
    'Its featured picture',
    'It is not in the export. Choose All content in Tools → Export.',
  );
}

function tellOfPlace({ item, takenBy, shown, type, slug, url }: Place, note: Note): void {
  if (takenBy)
    note(`This site has ${takenBy.path} already, and keeps it. Copy what you need from the draft.`);
  else if (item.hasPassword) note('It was behind a password, and this site has none.');
  else if (item.status === 'private') note('It was private.');
  const ours = type === 'page' && !takenBy && NAMESAKES.find(([names]) => names.test(slug))?.[1];
  if (ours)
    note(
      `This site has one of its own, at ${ours}. Copy what you need into that, then delete this and redirect it there.`,
    );
  if (shown === 'now' && isKeptForSite(comparablePath(url.href))) {
    note(`${url.pathname} is kept for this site itself, and cannot lead to ${pathOf(type, slug)}.`);
  }
}

/** A post as an article, or a page as a page, and how many of its words are in it. */
export async function convert(
  post: Post,
  sources: Sources,
): Promise<{ document: ContentDocument; words: Words }> {
  const { place, note } = post;
  const { item, id, type, slug } = place;
  tellOfPlace(place, note);
  const html = drawMarkup(item, sources.library, note);
  const read = readBody(html, !item.content.includes('<!-- wp:'), note);
  const body = await completed(read, post, sources);
  const words = compareWords(html, body);
  if (body.length === 0) note('It has no text.');

  const title =
    fitted(place.title, 120, 'title', note) || shortened(opening(body), 60) || 'Untitled';
  if (!place.title) note('It had no title. Give it a better one.');
  const image = await featuredPicture(post, sources);
  const seo = seoOf(place, sources.site, note);
  const summary = fitted(plain(item.excerpt), type === 'page' ? 400 : 240, 'excerpt', note);
  const lang = languageOf(
    `${title} ${body.slice(0, 20).map(plainText).join(' ')}`,
    sources.site.language,
  );
  const created = momentOf(item);

  const document: ContentDocument = {
    _id: id,
    _type: type,
    // It orders the articles of one day.
    ...(created !== undefined && item.status === 'publish' && { _createdAt: stamp(created) }),
    title,
    slug: slugField(slug),
    ...(lang && { lang }),
    ...(Object.keys(seo).length > 0 && { seo: { _type: 'seo', ...seo } }),
    // These are the firm's own words, so the launch checklist need not ask it to read them.
    confirmed: true,
  };
  if (type === 'page') {
    const top = { heading: title, ...(summary && { text: summary }), ...(image && { image }) };
    document.sections = [
      { _type: 'pageHeader', _key: 'opening', ...top },
      ...(body[0] ? [{ _type: 'prose', _key: 'text', body }] : []),
    ];
    return { document, words };
  }
  const day = item.date.slice(0, 10);
  const tags = tagsOf(place, sources, note);
  Object.assign(document, {
    subtitle: summary || seo.description || opening(body) || title,
    ...(isDay(day) && { publishedOn: day }),
    ...authorOf(place, sources),
    ...(tags[0] && { tags }),
    ...(image && { image }),
    body: body[0] ? body : [paragraphOf('', 'text')],
  });
  return { document, words };
}
