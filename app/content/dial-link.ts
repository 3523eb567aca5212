/** The `tel:` link for a number as staff typed it: the first of several, without its extension. */
export function dialLink(typed: string | null | undefined): string | null {
  const [first = ''] =
    /[+(]*\d[\d\s().\-\u00ad\u200b-\u2015\u202a-\u202e]*/.exec(typed ?? '') ?? [];
  // In +91 (0)22 the zero is dialled only without the country code.
  const digits = first.replace(/(?<=\+\d+\s*)\(0\)/, '').replace(/[^\d+]/g, '');
  return digits.length < 3 ? null : `tel:${digits}`;
}
