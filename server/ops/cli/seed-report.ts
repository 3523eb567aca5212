import type { Schema } from '@sanity/types';
import { documentName } from '../../../schemas/checklist/finding';
import { isUnpublished } from '../../content/document';
import { substanceOf } from '../../content/fingerprints';
import { differencesIn, labelOf, type Difference } from '../../content/update/differences';
import type { Behind, Hold } from '../../content/update/survey';
import type { Item, Update } from '../../content/update/update';

const MOST_NAMED = 8;
const MOST_DIFFERENCES = 30;
const LONGEST_LINE = 1500;

const HOLDS: Record<Hold, string> = {
  edited: 'staff have edited it',
  draft: 'it has a draft',
  unpublished: 'staff have unpublished it',
  signed: 'it has a sign-off',
  confirmed: 'the firm has confirmed it',
  samples: 'the newer version has made-up samples in it',
};

/** Staff's words must not be able to drive the terminal. */
function safe(line: string): string {
  const plain = line.replace(/\p{Cc}/gu, ' ');
  return plain.length > LONGEST_LINE ? `${plain.slice(0, LONGEST_LINE)} …` : plain;
}

function differenceLines({ place, yours, newer }: Difference, notes: string[]): string[] {
  const heading = `    ${place.join(' › ')}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
  if (yours === undefined && newer === undefined) {
    return [heading, '      Only the order or the formatting differs.'];
  }
  return [heading, `      Yours: ${yours ?? '(nothing)'}`, `      Newer: ${newer ?? '(nothing)'}`];
}

/** What an update did or would do, for someone who knows the Studio and not the code. */
export function reportOf(update: Update, schema: Schema, dryRun: boolean): string[] {
  const { added, updated, held, kept, passed, unmet, assets } = update;
  const kind = ({ document }: Item): string => schema.get(document._type)?.title ?? document._type;
  const named = (item: Item): string => {
    const known = (item.state === 'behind' && item.copies[0]) || item.document;
    const [title, name] = [kind(item), documentName(known)];
    return `  ${title === name ? '' : `${title}: `}${name} [${item.document._id}]`;
  };

  /** A long run of one kind is counted, so that it does not bury the rest. */
  function listed(items: Item[]): string[] {
    return [...new Set(items.map(kind))].flatMap((title) => {
      const same = items.filter((item) => kind(item) === title);
      return same.length > MOST_NAMED ? `  ${title}: ${same.length} documents` : same.map(named);
    });
  }

  function compared({ document, copies, fields, contested }: Item<Behind>): string[] {
    const found = fields.flatMap((field) => {
      const newer = substanceOf(document[field], assets);
      const copy = copies.find((one) => substanceOf(one[field], assets) !== newer) ?? document;
      const notes = [
        ...(isUnpublished(copy._id) ? ['in the draft'] : []),
        ...(contested.includes(field) ? ['staff have changed this field too'] : []),
      ];
      return differencesIn(field, [copy, document], schema.get(document._type), assets).map(
        (difference, place) => differenceLines(difference, place === 0 ? notes : []),
      );
    });
    const more = found.length - MOST_DIFFERENCES;
    return [
      ...found.slice(0, MOST_DIFFERENCES).flat(),
      ...(more > 0 ? [`    … and ${more} more.`] : []),
    ];
  }

  function changedIn(item: Item<Behind>): string[] {
    if (item.holds.length > 0) return [named(item), ...compared(item)];
    const type = schema.get(item.document._type);
    const labels = item.fields.map((name) => labelOf(type, name));
    return [named(item), `    ${labels.join(', ')}`];
  }

  const inState = (state: Item['state']) => passed.filter((item) => item.state === state);
  const sections: [heading: string, lines: string[]][] = [
    [dryRun ? 'To add:' : 'Added:', listed(added)],
    [dryRun ? 'To update:' : 'Updated:', updated.flatMap(changedIn)],
    [dryRun ? 'To keep as you have them:' : 'Kept as you have them:', listed(kept)],
    ['Left out, because one of your own has the id or address:', listed(inState('displaced'))],
    [
      'Left out, because they are made-up samples and the site is your own:',
      listed(inState('sample')),
    ],
    [
      'The newer text links to these, which are not published here, so those links do not show:',
      unmet.map((id) => `  ${id}`),
    ],
    [
      'Left for you to decide on. The starting content has changed in these fields:',
      held.flatMap((item) => [
        '',
        named(item),
        `  Left because ${item.holds.map((hold) => HOLDS[hold]).join(', and ')}.`,
        ...compared(item),
      ]),
    ],
    [
      'For each of those, run one of these, with one or more of the ids in square brackets:',
      held
        .slice(0, 1)
        .flatMap(({ document: { _id } }) => [
          `  ermc content seed --update --take ${_id}`,
          '    puts the newer text in the fields shown, over any edit there. Other fields stay.',
          `  ermc content seed --update --keep ${_id}`,
          '    keeps yours, and lists it no more until the starting content changes again.',
          '  To have some of each, make the changes in the Studio, publish, and then use --keep.',
        ]),
    ],
  ];
  return sections
    .flatMap(([heading, lines]) => (lines.length > 0 ? [heading, ...lines, ''] : []))
    .map(safe);
}
