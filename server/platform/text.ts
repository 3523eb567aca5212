/**
 * Text that both databases store unchanged: PostgreSQL refuses NUL, and UTF-8 cannot hold half
 * of a surrogate pair. Line ends become \n, since browsers send either kind.
 */
export function storable(text = ''): string {
  return Buffer.from(text).toString().replaceAll('\0', '').replace(/\r\n?/g, '\n');
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** The form in which text is compared: case, invisible marks and the kind of apostrophe aside. */
export function folded(text: string): string {
  const visible = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  return oneLine(visible).replace(/[‘’]/g, "'").toLowerCase();
}
