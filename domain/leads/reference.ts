/** An enquiry's reference, such as KT-48213: short enough to say on the phone. */

/** No vowels, so that it spells nothing, and none that looks like a digit. */
const LETTERS = 'CDFGHJKMNPRTVWXY';
const TYPED = /^#?([a-z]{2})[\s\p{Pd}]*(\d{5})$/iu;

/** One of 23 million, at random, so that it tells nobody how many enquiries there have been. */
export function newReference(): string {
  const [first = 0, second = 0, number = 0] = crypto.getRandomValues(new Uint32Array(3));
  const letters = [first, second].map((value) => LETTERS[value % LETTERS.length]).join('');
  return `${letters}-${10_000 + (number % 90_000)}`;
}

/** A reference however it was typed, or nothing if the text is not one. */
export function readReference(typed: string): string | undefined {
  const [, letters, digits] = TYPED.exec(typed.trim()) ?? [];
  return letters && `${letters.toUpperCase()}-${digits}`;
}
