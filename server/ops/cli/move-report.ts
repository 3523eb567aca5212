import { publishedIdOf } from '../../../domain/document-ids';
import { type Entry } from '../../content/document';
import type { Plan } from '../../content/import/plan';
import { describeShown } from '../../content/import/wordpress/shown';
import type { MoveReport, PostReport } from '../../content/import/wordpress/report';
import { counted, printable } from './content-report';

const NOUNS = {
  article: 'article',
  page: 'page',
  tag: 'tag',
  download: 'download',
  redirect: 'redirect',
  scheduledChange: 'schedule',
};

/** Rounded down, so that 100% means every word. */
function share(total: number, lost: number): string {
  const percent = Math.floor((1000 * (total - lost)) / total) / 10;
  return `${percent}% of ${counted(total, 'word')}`;
}

function linesFor(post: PostReport, isLeft: boolean): string[] {
  const { title, type, oldAddress, path, words, notes, missing } = post;
  const facts = [
    describeShown(post.shown),
    ...(isLeft ? ['imported before, and left as it is'] : []),
    ...(words?.total ? [share(words.total, words.lost.length)] : []),
  ];
  const lacks = [
    ...notes,
    ...[...missing].map(([name, cause]) => `Missing: ${name}. ${cause}`),
    ...(words?.lost[0] ? [`These words did not arrive: ${words.lost.join(' ')}`] : []),
  ];
  return [
    `${type === 'page' ? 'Page' : 'Post'} “${title}”`,
    `  ${oldAddress} → ${path ? `${path} (${facts.join('; ')})` : 'left out'}`,
    ...lacks.map((lack) => `  - ${lack}`),
    '',
  ];
}

function tally(verb: string, entries: Entry[]): string[] {
  const counts = Object.entries(NOUNS).flatMap(([type, noun]) => {
    const { length } = entries.filter(({ document }) => document._type === type);
    return length > 0 ? counted(length, noun) : [];
  });
  return counts[0] ? [`${verb}: ${counts.join(', ')}.`] : [];
}

/** What became of each post and page of a WordPress export, and of the rest of it. */
export function moveReport({ posts, leftBehind }: MoveReport, plan: Plan): string[] {
  const left = new Set(plan.left.map(({ document }) => publishedIdOf(document._id)));
  const sum = (count: (post: PostReport) => number): number =>
    posts.reduce((total, post) => total + count(post), 0);
  const total = sum(({ words }) => words?.total ?? 0);
  const lost = sum(({ words }) => words?.lost.length ?? 0);
  const noted = sum(({ notes, missing, words }) =>
    Math.sign(notes.length + missing.size + (words?.lost.length ?? 0)),
  );
  const missing = new Set(posts.flatMap((post) => [...post.missing.keys()]));
  return [
    ...posts.flatMap((post) => linesFor(post, left.has(post.id))),
    ...(leftBehind[0] ? ['Also left out:', ...leftBehind.map((line) => `  - ${line}`), ''] : []),
    ...tally('New', plan.added),
    ...tally('Overwritten', plan.changed),
    ...(total > 0 ? [`Text: ${share(total, lost)}.`] : []),
    `Posts and pages with a note above: ${noted} of ${posts.length}.`,
    ...(missing.size > 0
      ? [
          `Pictures and files missing: ${missing.size}. To add them, import again with --media or --download, and --replace. Do it before staff edit these posts, as it overwrites their text.`,
        ]
      : []),
  ].map(printable);
}
