import type { Mut } from '@sanity/mutator';
import type { DatasetDocument } from '../documents';

/** What one transaction did to one document. At least one of the two states exists. */
export interface Change {
  id: string;
  before: DatasetDocument | null;
  after: DatasetDocument | null;
  /** Plain mutations that turn `before` into `after`, for listeners to replay. */
  mutations: Mut[];
}

export interface Commit {
  /** The transaction's id, which is also the `_rev` of each document it wrote. */
  id: string;
  timestamp: string;
  author: string;
  changes: Change[];
}
