/** What a stored file's id says of it. Both kinds of dataset name a file by its hash and its ending. */
export function storedFile(file: unknown): { name: string; extension: string } | undefined {
  const id = (file as { asset?: { _ref?: unknown } | null } | null | undefined)?.asset?._ref;
  const [, hash, extension] = (typeof id === 'string' && /^file-(\w+)-(\w+)$/.exec(id)) || [];
  if (!extension) return undefined;
  return { name: `${hash}.${extension}`, extension: extension.toLowerCase() };
}

const KINDS: [extensions: RegExp, kind: string][] = [
  [/^docx?$/, 'Word'],
  [/^xls[xm]?$/, 'Excel'],
  [/^pptx?$/, 'PowerPoint'],
];

function showSize(bytes: number): string {
  const kilobytes = Math.max(1, Math.round(bytes / 1024));
  if (kilobytes < 1000) return `${kilobytes} KB`;
  const megabytes = bytes / 1024 / 1024;
  return `${Number(megabytes.toFixed(megabytes < 10 ? 1 : 0))} MB`;
}

/** What a visitor on a slow phone wants to know before pressing: "PDF, 240 KB". */
export function fileNote(file: unknown, bytes: unknown): string | undefined {
  const extension = storedFile(file)?.extension;
  if (!extension) return undefined;
  const kind = KINDS.find(([known]) => known.test(extension))?.[1] ?? extension.toUpperCase();
  return typeof bytes === 'number' ? `${kind}, ${showSize(bytes)}` : kind;
}
