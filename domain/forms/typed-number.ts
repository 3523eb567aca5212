import { plainly, readNumber, UnclearAnswer } from '../read-number';
import { groupDigits } from '../indian-format';

/** Words such as lakh, days or m3/day. A second number would make it a range or a sum. */
const WORDS = String.raw`(?:[\p{L}%°](?:[\p{L}\p{M} ./]|(?<=m|ft)[23]){0,30})?`;
const TYPED = new RegExp(
  String.raw`^(?<rupees>₹|rs\.?|inr)? ?(?<sign>-?)(?<digits>\.?\d(?:[\d,. ]*\d)?) ?(?<words>${WORDS})$`,
  'u',
);

/**
 * A number as staff will read it, such as 1,50,000, ₹2.5 lakh or 15 days, or nothing if the text is
 * not one. Its words are kept and never multiplied out, since '50 l' may have meant litres.
 */
export function tidyNumber(typed: string): string | undefined {
  const { rupees, sign, digits, words } =
    TYPED.exec(plainly(typed).replace(/ ?\/-$|\.$/, ''))?.groups ?? {};
  if (!digits) return undefined;
  try {
    const number = groupDigits(readNumber(digits).toFixed());
    return `${rupees ? '₹' : ''}${sign}${number} ${words}`.trim();
  } catch (error) {
    if (error instanceof UnclearAnswer) return undefined;
    throw error;
  }
}
