/** Editors edit content and answer enquiries. Admins also manage people and personal data. */
export const ROLES = ['editor', 'admin'] as const;

export type Role = (typeof ROLES)[number];
