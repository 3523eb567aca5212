import { Refusal } from '../../platform/refusal';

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
