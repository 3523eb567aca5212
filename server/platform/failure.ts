/**
 * An error in a few words that are safe to log. Only its message is used: a database driver
 * attaches the row that it failed on.
 */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'unknown cause';
  return error.message || codeOf(error) || error.name;
}

/** The system's name for a failure, such as ECONNREFUSED, wherever it is wrapped. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'code' in error && typeof error.code === 'string' ? error.code : codeOf(error.cause);
}
