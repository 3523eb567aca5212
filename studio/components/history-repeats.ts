interface Listed {
  id: string;
  type: string;
  /** An entry "Edited" stands for a run of these. */
  transactions?: { revisionId: string }[];
}

/**
 * Sanity merges what it hears with what it fetches, and lists an event twice when both have it: a
 * publish that takes over the id of the last edit, or a run of edits and its own beginning.
 */
export function withoutRepeats<Event extends Listed>(newestFirst: Event[]): Event[] {
  const seen = new Set<string>();
  return newestFirst.filter(({ id, type, transactions }) => {
    const marks = (transactions?.map(({ revisionId }) => revisionId) ?? [id]).map(
      (each) => `${type} ${each}`,
    );
    const isNew = marks.some((mark) => !seen.has(mark));
    for (const mark of marks) seen.add(mark);
    return isNew;
  });
}
