/** A lead with one of these statuses still needs someone's attention. */
export const OPEN: readonly string[] = ['new', 'contacted'];

export const isOpen = (status: string): boolean => OPEN.includes(status);
