import { plainly, readMultiplier, readNumber, UnclearAnswer } from '../read-number';
import { groupDigits } from '../indian-format';

const TYPED = /^(?<rupees>₹|rs\.?|inr)? ?(?<sign>-?)(?<digits>\.?\d(?:[\d,. ]*\d)?) ?(?<words>.*)$/;

/**
 * A number as staff will read it, such as 1,50,000 or ₹2.5 lakh, or nothing if the text is not one.
 * A word such as lakh is kept and never multiplied out, since '50 l' may have meant litres.
 */
export function tidyNumber(typed: string): string | undefined {
  const { rupees, sign, digits, words } =
    TYPED.exec(plainly(typed).replace(/ ?\/-$/, ''))?.groups ?? {};
  if (!digits || readMultiplier(words ?? '').rest) return undefined;
  try {
    const number = groupDigits(readNumber(digits).toFixed());
    return `${rupees ? '₹' : ''}${sign}${number} ${words}`.trim();
  } catch (error) {
    if (error instanceof UnclearAnswer) return undefined;
    throw error;
  }
}
