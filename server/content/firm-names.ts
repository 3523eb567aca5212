import {
  heldStamp,
  standingOf,
  stampOf,
  type Signable,
} from '../../domain/compliance/rules/sign-off';
import { todayInIndia } from '../../domain/time/days';
import { objectsIn } from './document';
import { namesQuery } from './settings-queries';

/** Datasets seeded before there was a `{name}` have this written out where it now stands. */
const SEEDED_NAME = 'Environmental Resources Management Corporation';
/** After these words the old name is meant as such, and stays. */
const FORMER = String.raw`(?:formerly|previously|earlier|erstwhile)(?: known as| called)?,? `;
const PLACEHOLDER = String.raw`\{ *(name|brand) *\}`;
const ANY_MENTION = new RegExp(`${PLACEHOLDER}|${SEEDED_NAME}`, 'i');
/** Ids and addresses, which nobody reads as words. */
const NOT_TEXT = /^(?:_|(?:href|url|slug|current)$)/;

const lineOf = (stored: unknown): string => (typeof stored === 'string' ? stored.trim() : '');

function namer(stored: unknown): (text: string) => string {
  const settings = (stored ?? {}) as { name?: unknown; brand?: unknown };
  const brand = lineOf(settings.brand);
  const name = lineOf(settings.name).replace(/\{ *brand *\}/gi, () => brand);
  // A name that only adds to the seeded one, such as "… Pvt Ltd", must not be added to again.
  const own = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const extendsSeeded = name.toLowerCase().includes(SEEDED_NAME.toLowerCase());
  const written = `${extendsSeeded ? `${own}|` : ''}(?<!${FORMER})${SEEDED_NAME}`;
  const mentions = new RegExp(`(${PLACEHOLDER}|${written})(\\.?)`, 'gi');
  function nameFor(found: string, field?: string): string {
    if (!field) return name || found;
    return field.toLowerCase() === 'brand' ? brand || 'us' : name || brand || 'the firm';
  }
  return (text) =>
    text.replace(mentions, (_all, found: string, field: string | undefined, stop: string) => {
      const named = nameFor(found, field);
      // The stop of "Pvt. Ltd." ends its sentence too.
      return named.endsWith('.') ? named : named + stop;
    });
}

/** The firm's name is no change of substance, so what was signed is still signed once it is filled in. */
function keepSigned(stored: unknown, filled: unknown): void {
  const signedIn = (value: unknown): Signable[] =>
    [...objectsIn(value)].flatMap(([fields]) => (heldStamp(fields) ? [fields] : []));
  const today = todayInIndia();
  const originals = signedIn(stored);
  for (const [place, document] of signedIn(filled).entries()) {
    const { signOff } = document;
    if (signOff?.on && standingOf(originals[place] ?? {}, today) === 'signed') {
      signOff.stamp = stampOf(document, signOff.on, today);
    }
  }
}

/**
 * A query's result with the names from Settings wherever a text says `{name}` or `{brand}`.
 * Nothing stored is changed. `ask` must read the same state of the content as the result did.
 */
export async function withFirmNames<Result>(
  result: Result,
  ask: (query: string) => unknown,
): Promise<Result> {
  const json = JSON.stringify({ result });
  if (!ANY_MENTION.test(json)) return result;
  const fill = namer(await ask(namesQuery));
  const filled = JSON.parse(json, (key, value: unknown) =>
    typeof value === 'string' && !NOT_TEXT.test(key) ? fill(value) : value,
  ) as { result: Result };
  if (json.includes('"stamp":')) keepSigned(result, filled.result);
  return filled.result;
}
