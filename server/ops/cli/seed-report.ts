import type { Schema } from '@sanity/types';
import { signatureOf, isSignedOff } from '../../../domain/compliance/rules/sign-off';
import { changedSubstance } from '../../../domain/compliance/rules/substance';
import { documentName } from '../../../schemas/checklist/finding';
import { isUnpublished, type ContentDocument } from '../../content/document';
import { differencesIn, placeOf, valueAt, type Difference } from '../../content/update/differences';
import { extendedDates, merged } from '../../content/update/merge';
import type { Behind, Hold } from '../../content/update/survey';
import type { Item, Update } from '../../content/update/update';

const MOST_NAMED = 8;
const MOST_DIFFERENCES = 30;
const LONGEST_LINE = 1500;

const OVERLAP = 'staff have changed this too, and --take replaces';

const HOLDS: Record<Hold, string> = {
  edited: 'staff have edited it',
  draft: 'it has a draft',
  unpublished: 'staff have unpublished it',
  signed: 'it has a sign-off',
  confirmed: 'the firm has confirmed it',
  samples: 'the newer version has made-up samples in it',
};

const CHOICES = [
  '  ermc content seed --update --take ID',
  '    makes the changes shown under that id. Extensions of due dates stay.',
  '  ermc content seed --update --keep ID',
  '    keeps yours, and lists it no more until the starting content changes again.',
  '  To have some of each, make the changes in the Studio, publish, and then use --keep.',
];

/** Staff's words must not be able to drive the terminal. */
function safe(line: string): string {
  const plain = line.replace(/\p{Cc}/gu, ' ');
  return plain.length > LONGEST_LINE ? `${plain.slice(0, LONGEST_LINE)} …` : plain;
}

function differenceLines(
  { place, yours, newer }: Difference,
  note: string,
  label: string,
): string[] {
  const heading = `    ${place.join(' › ')}${note}`;
  if (yours === undefined && newer === undefined) {
    return [heading, '      Only the order or the formatting differs.'];
  }
  return [
    heading,
    `      Yours: ${yours ?? '(nothing)'}`,
    `      ${label}: ${newer ?? '(nothing)'}`,
  ];
}

/** What else follows from taking the newer text. */
function consequences({ document, copies, fields }: Item<Behind>, isDone: boolean): string[] {
  const lines = copies.flatMap((copy) => {
    const lapses =
      isSignedOff(copy) && changedSubstance(copy, merged(copy, document, fields)).length > 0;
    const signOff = `The sign-off by ${signatureOf(copy)?.by}`;
    const strays = fields.includes('dueDates') ? extendedDates(copy, document).strays : [];
    return [
      lapses && `${signOff} ${isDone ? 'has lapsed' : 'will lapse if this is taken'}.`,
      copy.confirmed === true &&
        `Its confirmation ${isDone ? 'is now off' : 'will be turned off if this is taken'}.`,
      ...strays.map(
        ({ label }) =>
          `Your due date "${String(label)}" stays, because it has an extension. The starting content does not have it on that day, so check it in the Studio.`,
      ),
    ];
  });
  return [...new Set(lines)].flatMap((line) => (line ? `  ${line}` : []));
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
    const type = schema.get(document._type);
    const shown = new Set<string>();

    function inCopy(path: string, copy: ContentDocument): string[][] {
      // A draft is shown only where it is unlike the published document.
      const differences = differencesIn(
        path,
        [copy, merged(copy, document, fields)],
        type,
        assets,
      ).filter((one) => !shown.has(JSON.stringify(one)));
      for (const one of differences) shown.add(JSON.stringify(one));
      const where = isUnpublished(copy._id) ? ' (in the draft)' : '';
      if (!contested[copy._id]?.includes(path)) {
        return differences.map((one) => differenceLines(one, where, 'Newer'));
      }
      // Which part of a list is whose is not known, so none of the seed's is called newer.
      const isWhole = typeof (valueAt(copy, path) ?? valueAt(document, path)) === 'object';
      const warning = `    ${placeOf(type, path).join(' › ')}${where}: ${OVERLAP} all of it, their changes included.`;
      return differences.map((one, turn) =>
        isWhole
          ? [...(turn === 0 ? [warning] : []), ...differenceLines(one, where, 'Starting content')]
          : differenceLines(one, `${where} (${OVERLAP} their change)`, 'Newer'),
      );
    }

    const found = fields.flatMap((path) => copies.flatMap((copy) => inCopy(path, copy)));
    const more = found.length - MOST_DIFFERENCES;
    return [
      ...found.slice(0, MOST_DIFFERENCES).flat(),
      ...(more > 0 ? [`    … and ${more} more.`] : []),
      ...found.slice(MOST_DIFFERENCES).flatMap(([line]) => (line?.includes(OVERLAP) ? line : [])),
    ];
  }

  function changedIn(item: Item<Behind>): string[] {
    if (item.holds.length > 0)
      return [named(item), ...consequences(item, !dryRun), ...compared(item)];
    const type = schema.get(item.document._type);
    const labels = item.fields.map((name) => placeOf(type, name).join(' › '));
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
        ...consequences(item, false),
        ...compared(item),
      ]),
    ],
    [
      'For each of those, run one of these, with one or more of the ids in square brackets:',
      held.length > 0 ? CHOICES : [],
    ],
  ];
  return sections
    .flatMap(([heading, lines]) => (lines.length > 0 ? [heading, ...lines, ''] : []))
    .map(safe);
}
