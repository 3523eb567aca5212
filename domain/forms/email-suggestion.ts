const SLIPS: [RegExp, string][] = [
  [
    /^(gmail|gmial|gmai|gamil|gmal|gnail|gmaill|gmali)\.(com|con|cm|om|co|comm|in|co\.in)$/,
    'gmail.com',
  ],
  [/^(yaho|yahooo|yhoo)\.com$|^yahoo\.(con|cm)$/, 'yahoo.com'],
  [/^(hotmial|hotmal|hotmai)\.com$|^hotmail\.(con|cm)$/, 'hotmail.com'],
  [/^(outlok|outloo)\.com$|^outlook\.(con|cm)$/, 'outlook.com'],
  [/^(redifmail|rediffmial)\.com$|^rediffmail\.(con|cm)$/, 'rediffmail.com'],
];

/** The address that was probably meant, when its domain is a common slip. It is only ever offered. */
export function suggestEmail(typed: string): string | undefined {
  const [mailbox, domain = ''] = typed.trim().split('@');
  const meant = SLIPS.find(([slip]) => slip.test(domain.toLowerCase()))?.[1];
  return meant && meant !== domain.toLowerCase() ? `${mailbox}@${meant}` : undefined;
}
