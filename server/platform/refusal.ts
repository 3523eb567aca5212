/**
 * Something the operator can put right: a wrong setting, a taken port, a damaged file.
 * The command line prints its message alone, with no stack trace, and exits with status 1.
 */
export class Refusal extends Error {
  override name = 'Refusal';
}

/** Runs a command. A Refusal ends it with its one line; any other error keeps its stack trace. */
export async function exitOnRefusal(command: () => Promise<unknown>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/** A failure of the disk or a database carries a code, and is the operator's to mend. Others are ours. */
export function explained(error: unknown, what: string): unknown {
  if (!(error instanceof Error) || error instanceof Refusal) return error;
  const { code } = error as NodeJS.ErrnoException;
  return code && !code.startsWith('ERR_') ? new Refusal(`${what} (${error.message}).`) : error;
}
