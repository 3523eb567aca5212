import { randomBytes } from 'node:crypto';
import { TOKEN_USER, type DatasetUser } from '../access';
import { ApiError } from '../api-error';
import { locateTransaction } from '../store/history';
import type { Services } from '../services';
import { checkReferences, storable } from './checks';
import { Transaction } from './transaction';

export interface WriteOptions {
  user: DatasetUser;
  transactionId?: string;
  /** Makes every check, and stores nothing. */
  dryRun?: boolean;
}

export const randomId = (): string => randomBytes(11).toString('hex');

/** The one way in: stages what `plan` asks for, checks the outcome, and commits all or nothing. */
export function write(
  { store, access, amend }: Pick<Services, 'store' | 'access' | 'amend'>,
  { user, transactionId, dryRun }: WriteOptions,
  plan: (transaction: Transaction) => void | Promise<void>,
): Promise<{ transactionId: string; transaction: Transaction }> {
  return store.exclusively(async () => {
    if (transactionId && (await locateTransaction(store.db, transactionId))) {
      const description = `The transaction id "${transactionId}" has been used before.`;
      throw new ApiError(409, 'transactionAlreadyExistsError', description);
    }
    const { raw } = store.views;
    const transaction = new Transaction(raw, {
      id: transactionId ?? randomId(),
      timestamp: new Date().toISOString(),
      author: user.id,
    });
    await plan(transaction);
    if (amend) transaction.amend(amend);

    const commit = transaction.toCommit();
    for (const change of commit.changes) {
      change.after &&= storable(change.after);
      if (user === TOKEN_USER) continue;
      const reason = access?.refuseWrite?.(user, change.before, change.after, (id) => raw.get(id));
      if (reason) throw new ApiError(403, 'insufficientPermissionsError', reason);
    }
    checkReferences(commit.changes, raw);

    if (!dryRun && commit.changes.length > 0) await store.commit(commit);
    return { transactionId: commit.id, transaction };
  });
}
