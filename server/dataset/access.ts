import type { IncomingMessage } from 'node:http';
import type { Request, Response } from 'express';
import type { DatasetDocument } from './documents';

export interface DatasetUser {
  id: string;
  name: string;
  email: string;
  role: 'administrator' | 'editor';
}

export type Author = Pick<DatasetUser, 'id' | 'name'> & { email?: string };

/** How the dataset learns who may use it. Without one, only the token is accepted. */
export interface DatasetAccess {
  /** The person whose sign-in cookie the request carries. */
  identify(req: IncomingMessage): Promise<DatasetUser | undefined>;
  /** Includes those who have left, since the history still names them. */
  findUsers(ids: string[]): Promise<Author[]>;
  /** Ends the sign-in, if there is one, and clears its cookie. The dataset sends the answer. */
  signOut(req: Request, res: Response): Promise<void>;
  /** Checked for writes and WebSocket upgrades that rely on the cookie. */
  isOwnOrigin(req: IncomingMessage): boolean;
  /**
   * Asked for each changed document, but not for the token. A reason refuses the transaction.
   * `stored` gives any document as it was before the transaction.
   */
  refuseWrite?(
    user: DatasetUser,
    before: DatasetDocument | null,
    after: DatasetDocument | null,
    stored: (id: string) => DatasetDocument | undefined,
  ): string | undefined;
}

/** Whoever holds the token, as the history names them. */
export const TOKEN_USER: DatasetUser = {
  id: 'api-token',
  name: 'API token',
  email: '',
  role: 'administrator',
};
