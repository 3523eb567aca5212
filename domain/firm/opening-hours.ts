const DAY = '(mo|tu|we|th|fr|sa|su)(?:n|es?|d|u(?:rs?)?|i|t)?(?:nes|ur)?(?:day)?\\.?';
const TIME = '(\\d{1,2})(?:[:.]([0-5]\\d))? ?(?:([ap])\\.?m\\.?)?';
const TO = ' ?(?:to|\\p{Pd}) ?';
const SPELL = new RegExp(`${DAY}(?:${TO}${DAY})?[,:]? (?:from )?${TIME}${TO}${TIME}`, 'gu');

const capital = (day: string): string => day.charAt(0).toUpperCase() + day.slice(1);

function clockTime(hour = '', minute = '00', half?: string): string {
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, '0')}:${minute}`;
}

/**
 * "Monday to Saturday, 9:30 am to 6 pm" as search engines read it: `Mo-Sa 09:30-18:00`. If any of
 * the text is not understood, such as "second Saturday closed", it gives nothing: they would
 * tell people that a shut office is open.
 */
export function openingHours(typed: string): string[] {
  const text = typed.toLowerCase().replace(/\s+/g, ' ');
  if (/[^\s,;.]/.test(text.replace(SPELL, '').replace(/\b(?:and|ist)\b/g, ''))) return [];
  const spells = [...text.matchAll(SPELL)].map(([, first = '', last, ...times]) => ({
    days: [first, last].flatMap((day) => (day ? capital(day) : [])).join('-'),
    opens: clockTime(...times.slice(0, 3)),
    closes: clockTime(...times.slice(3)),
    // "2 to 6 pm" does not begin at two in the morning, and "7 to 10 pm" may not at seven.
    isVague:
      !times[2] &&
      (Number(times[0]) < 7 || (times[5] === 'p' && Number(times[0]) < Number(times[3]) % 12)),
  }));
  if (spells.some(({ opens, closes, isVague }) => isVague || opens >= closes || closes > '24:00'))
    return [];
  return spells.map(({ days, opens, closes }) => `${days} ${opens}-${closes}`);
}
