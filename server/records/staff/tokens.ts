import { createHash, randomBytes } from 'node:crypto';

/** 256 random bits, safe in a cookie or an address. */
export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Only this is stored, so a copy of the database signs nobody in. */
export function digest(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
