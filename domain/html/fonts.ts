/** Word writes these signs as other letters in a font of signs, and µg must not become mg. */
const SIGNS: Record<string, Record<string, string>> = {
  symbol: {
    ...{ a: 'α', b: 'β', g: 'γ', d: 'δ', h: 'η', l: 'λ', m: 'µ', p: 'π', r: 'ρ', s: 'σ' },
    ...{ D: 'Δ', S: 'Σ', W: 'Ω', '£': '≤', '³': '≥', '´': '×', '»': '≈', '®': '→', '·': '•' },
    ...{ '¹': '≠', '¸': '÷', Ö: '√', '¥': '∞' },
  },
  wingdings: { ü: '✓', û: '✗', þ: '☑', ý: '☒', '¨': '☐', à: '→', è: '→', '§': '▪' },
};

/** These mean in Symbol what they mean anywhere. */
const THEMSELVES = /[\d!#%&()+,./:;<=>?[\]_{|}°±-]/;

/** Hindi fonts from before Unicode, which draw their letters in the place of Latin ones. */
const DISGUISES = /^(?:kruti ?dev|devlys|chanakya|walkman.chanakya|shivaji|shree.dev|shusha)/;

const FONT = /(?<!-)font-family:\s*["']?([^;,"']+)/i;

function fontOf(element: Element | null): string {
  if (!element) return '';
  const own = FONT.exec(element.getAttribute('style') ?? '')?.[1] ?? element.getAttribute('face');
  return own?.trim().toLowerCase() ?? fontOf(element.parentElement);
}

export function textsIn(node: Node): Node[] {
  return node.nodeType === node.TEXT_NODE ? [node] : [...node.childNodes].flatMap(textsIn);
}

/** Writes the signs that only a font gave as themselves, and tells of text that needs its font still. */
export function spellOutFonts(body: HTMLElement, lose: (loss: 'sign' | 'hindiFont') => void): void {
  for (const text of textsIn(body)) {
    const typed = text.textContent ?? '';
    if (!typed.trim() || text.parentElement?.closest('[style*="mso-list:Ignore"]')) continue;
    const font = fontOf(text.parentElement);
    if (DISGUISES.test(font)) lose('hindiFont');
    if (!/^(?:symbol|(?:wing|web)dings(?: \d)?)$/.test(font)) continue;
    text.textContent = typed.replace(/\S/g, (written) => {
      // Word may also give a sign its place in the font as a private character, from U+F000.
      const code = written.charCodeAt(0);
      const letter = code >> 8 === 0xf0 ? String.fromCharCode(code & 0xff) : written;
      const sign = SIGNS[font]?.[letter];
      const isItself = letter > 'ÿ' || (font === 'symbol' && THEMSELVES.test(letter));
      if (!sign && !isItself) lose('sign');
      return sign ?? letter;
    });
  }
}
