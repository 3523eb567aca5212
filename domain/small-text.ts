const lookUp = (characters: string): Map<string, string> =>
  new Map([...characters].map((small) => [small.normalize('NFKC').replace('−', '-'), small]));

const SMALL = { sup: lookUp('⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ'), sub: lookUp('₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₒₓₕₖₗₘₙₚₛₜ') };

/** Raised or lowered text where there is no formatting: in Unicode's small figures, or else as 10^(x). */
export function smallText(tag: keyof typeof SMALL, typed: string): string {
  const text = typed.trim().replace(/[−–]/g, '-');
  const small = [...text].map((each) => SMALL[tag].get(each) ?? (/[.,]/.test(each) ? each : ''));
  if (tag === 'sup' && text === 'o') return typed.replace(text, '°');
  // PM₂.₅ is how it is written, but 10¹.⁵ would be misread.
  const isClear = small.every(Boolean) && (tag === 'sub' || !text.includes('.'));
  if (isClear) return typed.replace(typed.trim(), small.join(''));
  // 1st, a footnote's star and Leq read the same on the line.
  if (/^(st|nd|rd|th|[^\p{L}\p{N}]+)$/u.test(text) || tag === 'sub') return typed;
  return typed.replace(typed.trim(), `^(${text})`);
}
