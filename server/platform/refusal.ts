/**
 * Something the operator can put right: a wrong setting, a taken port, a damaged file.
 * The command line prints its message alone, with no stack trace, and exits with status 1.
 */
export class Refusal extends Error {
  override name = 'Refusal';
}
