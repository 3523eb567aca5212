/** Why something was not done, in words for the person who asked, with the input at fault. */
export interface Problem {
  problem: string;
  field?: 'name' | 'email' | 'role' | 'password' | 'current';
  /** Set when the only fault is too many attempts. */
  retryAfterSeconds?: number;
}
