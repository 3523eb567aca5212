/**
 * From least to most. Consultants work on leads. Editors also edit content and read applications.
 * Admins also manage people and personal data.
 */
export const ROLES = ['consultant', 'editor', 'admin'] as const;

export type Role = (typeof ROLES)[number];

export function isAtLeast(role: Role, least: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}

/** Whether the Studio, the dataset and previews are open to them. A sign-in alone is not enough. */
export function mayEdit(member: { role: Role } | undefined): boolean {
  return member !== undefined && isAtLeast(member.role, 'editor');
}

/** As a sentence names each. */
export const A_ROLE: Record<Role, string> = {
  consultant: 'a consultant',
  editor: 'an editor',
  admin: 'an admin',
};

/** It leads to the Studio, or tells someone who may not edit why it does not. */
export const STUDIO_DOOR = '/staff/studio';
