import {
  draftIdOf,
  isDraftId,
  isVersionId,
  publishedIdOf,
  type DatasetDocument,
} from '../documents';
import { View } from './view';

export type PerspectiveName = 'raw' | 'published' | 'drafts';

/** The whole dataset in memory, as each of Sanity's perspectives shows it. */
export class Perspectives implements Record<PerspectiveName, View> {
  readonly raw = new View();
  readonly published = new View();
  /** Each draft in the place of its published document. */
  readonly drafts = new View();

  set(id: string, document: DatasetDocument | null): void {
    this.raw.set(id, document);
    if (isVersionId(id)) return;
    if (!isDraftId(id)) this.published.set(id, document);

    const _id = publishedIdOf(id);
    const newest = this.raw.get(draftIdOf(id)) ?? this.published.get(_id);
    this.drafts.set(_id, newest ? { ...newest, _id, _originalId: newest._id } : null);
  }
}
