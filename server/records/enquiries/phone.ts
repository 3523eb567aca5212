const EXTENSION = /(?:ext(?:ension|n)?|x|#)[.:\s-]*\d+/gi;
const BETWEEN_NUMBERS = /[/,;|&\n]|\b(?:or|and)\b|(?=\+)/i;
const INDIAN = /^(?:0091|91)?0?([1-9]\d{9})$/;
const INTERNATIONAL = /^(?:\+|00)([1-9]\d{6,14})$/;
const MOBILE = /(?<!\d)(?:(?:\+|00)?91[\s)-]*|0)?([6-9](?:[\s.-]?\d){9})(?!\d)/;
const SHORTEST = 6;
const INDIAN_MOBILE_OR_FOREIGN = /^\+(?:91[6-9]\d{9}$|(?!91))/;
/** Bengaluru's 080 and other codes start as mobiles do, so only the gap after one tells. */
const LANDLINE = /(?:\b0[6-8]\d{1,3}|\+91[\s(-]*(?:79|80))[\s).-]+[2-6](?:[\s-]?\d){5,7}/g;

/** Every script keeps its digits in runs of ten, from zero, so a digit's place gives its value. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let start = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(start - 1))) start--;
  return String((code - start) % 10);
}

function plainForms(typed: string): string[] {
  const dialled = typed.replace('(0)', '').replace(/[^\d+]/g, '');
  const digits = dialled.replace('+', '');
  const foreign = dialled.startsWith('+') && !dialled.startsWith('+91');
  const national = foreign ? undefined : INDIAN.exec(digits)?.[1];
  if (national) return [`+91${national}`];
  // A mobile may have the hours to call after it, or another number with only a space between.
  const mobile = foreign || /^00(?!91)/.test(digits) ? null : MOBILE.exec(typed);
  if (mobile) {
    const parts = [
      typed.slice(0, mobile.index),
      mobile[1] ?? '',
      typed.slice(mobile.index + mobile[0].length),
    ];
    return parts.flatMap(plainForms).filter((form) => form.startsWith('+'));
  }
  const international = INTERNATIONAL.exec(dialled)?.[1];
  if (international) return [`+${international}`];
  if (/^([6-9]\d{9}){2}$/.test(digits))
    return [digits.slice(0, 10), digits.slice(10)].flatMap(plainForms);
  return digits.length >= SHORTEST ? [digits] : [];
}

/**
 * The numbers in a phone field, ready to dial and to compare. One that is plainly Indian or
 * international gets its country code; any other keeps its digits as they are.
 */
export function phoneNumbers(typed: string): string[] {
  const latin = typed.replace(/\p{Nd}/gu, latinDigit).replace(EXTENSION, '');
  return [...new Set(latin.split(BETWEEN_NUMBERS).flatMap(plainForms))];
}

/** Those of them that can be mobiles, and so can have WhatsApp. */
export function mobileNumbers(typed: string): string[] {
  const landlines = [...typed.matchAll(LANDLINE)].flatMap(([number]) => phoneNumbers(number));
  return phoneNumbers(typed).filter(
    (phone) => INDIAN_MOBILE_OR_FOREIGN.test(phone) && !landlines.includes(phone),
  );
}
