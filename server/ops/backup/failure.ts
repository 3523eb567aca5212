import { Refusal } from '../../platform/refusal';

/** A failure of the disk or a database carries a code, and is the operator's to mend. Others are ours. */
export function explained(error: unknown, what: string): unknown {
  if (!(error instanceof Error) || error instanceof Refusal) return error;
  const { code } = error as NodeJS.ErrnoException;
  return code && !code.startsWith('ERR_') ? new Refusal(`${what} (${error.message}).`) : error;
}
