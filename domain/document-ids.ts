/** The id that a draft or a release version has once it is published. */
export const publishedIdOf = (id = ''): string => id.replace(/^(drafts|versions\.[^.]*)\./, '');

export const draftIdOf = (publishedId: string): string => `drafts.${publishedId}`;
