import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import pLimit from 'p-limit';
import type { Problem } from './details';

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 256;

/** One of OWASP's scrypt settings: 32 MiB a hash. Each hash names its own, so they can be raised. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

/** Node has four worker threads, and files and images need them too. */
const twoAtATime = pLimit(2);

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  // Phones and desktops can send the same accented or Devanagari letters as different code points.
  const text = password.normalize('NFKC');
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return twoAtATime(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(text, salt, KEY_BYTES, options, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('hex'), key.toString('hex')].join(':');
}

/** With no hash it does the same work, so the wait does not tell who has an account. */
export async function passwordMatches(password: string, hash?: string | null): Promise<boolean> {
  if (!hash) {
    await hashPassword(password);
    return false;
  }
  const [, N, r, p, salt = '', key = ''] = hash.split(':');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, 'hex'), cost);
  return timingSafeEqual(derived, Buffer.from(key, 'hex'));
}

export function checkNewPassword(password: string, email: string): Problem | undefined {
  const refuse = (problem: string): Problem => ({ field: 'password', problem });
  if (password.length > MAX_PASSWORD_LENGTH) {
    return refuse(`The password must have at most ${MAX_PASSWORD_LENGTH} characters.`);
  }
  if ([...password.trim()].length < MIN_PASSWORD_LENGTH) {
    return refuse(`The password must have at least ${MIN_PASSWORD_LENGTH} characters.`);
  }
  if (password.trim().toLowerCase() === email) {
    return refuse('The password must not be the e-mail address.');
  }
  return undefined;
}
