import { pathOf } from '../../../../domain/addresses/addresses';
import { allOf } from '../../../../domain/indian-format';
import { isUnpublished, objectsIn, type ContentDocument } from '../../document';
import type { Problem } from '../../problem';
import type { Bundle } from '../bundle';
import { readText, unstorable } from '../entries';
import { inMegabytes, LIMITS } from '../limits';
import type { Read, Surroundings } from '../read';
import { Companions } from './companions';
import { Settlement } from './earlier';
import { metaOf, readExport, type OldSite } from './export-file';
import { libraryOf } from './markup';
import { mediaFinder } from './media';
import { idPrefix, ownAddresses } from './old-addresses';
import { Addresses, placeAll, type Place } from './places';
import { plain } from './plain-text';
import { convert, type Sources } from './post';
import { leftBehind, type PostReport } from './report';
import { routesOf } from './routes';

const refused = (message: string): Read => ({
  entries: [],
  problems: [{ level: 'error', message }],
});

const IN_PARTS = 'Export it in parts: Tools → Export can choose posts by their dates.';

function peopleIn(existing: Surroundings['existing']): Sources['people'] {
  const people = [...existing.values()].filter(
    ({ _id, _type, sample }) => _type === 'person' && !sample && !isUnpublished(_id),
  );
  return new Map(people.map(({ _id, name }) => [String(name).trim().toLowerCase(), _id]));
}

/** Its markup, less the pictures that were pasted into it. */
const lengthOf = ({ item }: Place): number => item.content.replace(/;base64,[\w+/=]+/g, '').length;

async function carry(
  place: Place,
  sources: Sources,
): Promise<{ document?: ContentDocument; report: PostReport }> {
  const [notes, missing] = [new Set<string>(), new Map<string, string>()];
  const { item, id, type, shown } = place;
  const about = { id, type, shown, line: item.line, oldAddress: place.url.href };
  const leftOut = (why: string) => ({
    report: {
      ...about,
      title: place.title,
      notes: [`${why} Split it in WordPress, and export again.`],
      missing,
    },
  });
  if (lengthOf(place) > LIMITS.postBytes) {
    return leftOut(`It is too long: the limit is ${inMegabytes(LIMITS.postBytes)}.`);
  }
  try {
    const { document, words } = await convert(
      { place, note: (note) => notes.add(note), miss: (name, cause) => missing.set(name, cause) },
      sources,
    );
    const fault = unstorable(document);
    if (fault) return leftOut(fault.message);
    const [title, path] = [String(document.title), pathOf(type, place.slug)];
    return { document, report: { ...about, title, path, words, notes: [...notes], missing } };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return leftOut('Its markup is nested too deeply to read.');
  }
}

/** A page of which nothing could be carried, such as a shop's cart. */
function isEmptied({ sections }: ContentDocument, { item }: Place): boolean {
  const hadSomething = Boolean(item.content || metaOf(item, '_elementor_data'));
  return hadSomething && Array.isArray(sections) && sections.length === 1;
}

function warningsIn({ id, line, title, path, notes, missing }: PostReport): Problem[] {
  const names = [...missing.keys()].join(', ');
  const message = path ? `“${title}” is missing: ${names}` : `“${title}” was left out. ${notes[0]}`;
  return path && !names ? [] : [{ level: 'warning', id, line, message }];
}

async function readSite(site: OldSite, bundle: Bundle, surroundings: Surroundings): Promise<Read> {
  const { existing, assets, progress } = surroundings;
  const addresses = new Addresses(existing);
  const places = placeAll(site, addresses);
  if (places.length === 0) {
    return refused('It holds no posts or pages. Choose All content in Tools → Export.');
  }
  if (places.length > LIMITS.posts) {
    return refused(`It holds more than ${LIMITS.posts} posts and pages. ${IN_PARTS}`);
  }
  const routes = routesOf(site, places, addresses);
  const companions = new Companions(site, existing, addresses, routes);
  const findMedia = await mediaFinder(surroundings, bundle, assets, existing.values());
  const sources: Sources = {
    ...{ site, routes, companions, findMedia },
    ...{ isOwn: ownAddresses(site), library: libraryOf(site), people: peopleIn(existing) },
  };

  const prefix = idPrefix(site);
  const settlement = new Settlement(prefix, surroundings);
  const posts: PostReport[] = [];
  const drafts = new Map<PostReport, ContentDocument>();
  // In turn, so that the same file always gives the same addresses.
  for (const place of places) {
    const { document, report } = await carry(place, sources);
    if (document) {
      const wanted = isEmptied(document, place) ? 'never' : place.shown;
      const { shown, note } = settlement.add({ document, shown: wanted, line: report.line });
      report.shown = shown;
      if (note) report.notes.unshift(note);
      if (shown === 'never') drafts.set(report, document);
    }
    progress('Reading posts and pages', posts.push(report), places.length);
  }

  const waiting = new Map<unknown, string>();
  for (const arrival of companions.arrivals.values()) {
    const { _id, _type, title } = arrival.document;
    if (settlement.add(arrival).shown === 'never')
      waiting.set(_id, `the ${_type} “${String(title)}”`);
  }
  for (const [{ notes }, document] of drafts) {
    const used = new Set([...objectsIn(document)].flatMap(([{ _ref }]) => waiting.get(_ref) ?? []));
    if (used.size > 0) notes.push(`When you publish it, also publish ${allOf([...used])}.`);
  }
  const absent = posts.filter(({ path, shown }) => !path || shown === 'deleted');
  for (const redirect of routes.redirects(existing, new Set(absent.map(({ id }) => id)))) {
    settlement.add(redirect);
  }
  const binned = [...site.items.values()].flatMap(({ id, status, title, line }): Problem[] => {
    const message = `“${plain(title)}” is now in WordPress's bin, but stays here. Remove it in the Studio.`;
    const stays = status === 'trash' && settlement.shownHere(`${prefix}-${id}`);
    return stays ? [{ level: 'warning', id: `${prefix}-${id}`, line, message }] : [];
  });
  return {
    entries: settlement.entries,
    problems: [...settlement.problems, ...posts.flatMap(warningsIn), ...binned],
    moved: { posts, leftBehind: leftBehind(site, routes) },
    ...settlement.afterwards(),
  };
}

/** The documents that a WordPress export makes, with a report on each post. */
export async function readWordPress(bundle: Bundle, surroundings: Surroundings): Promise<Read> {
  if (bundle.data.length > LIMITS.wordPressBytes) {
    return refused(
      `It is too large: the limit is ${inMegabytes(LIMITS.wordPressBytes)}. ${IN_PARTS}`,
    );
  }
  const { text, problems } = readText(bundle.data);
  const site = readExport(text);
  if ('level' in site) return { entries: [], problems: [site] };
  const read = await readSite(site, bundle, surroundings);
  return { ...read, problems: [...problems, ...read.problems] };
}
