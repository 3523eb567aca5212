import type { ContentDocument, Entry } from '../document';
import type { Problem } from '../problem';
import type { Progress } from '../progress';
import type { AssetStore } from './asset-store';
import type { IfExists } from './plan';
import type { MediaOptions } from './wordpress/media';
import type { MoveReport } from './wordpress/report';

export interface Read {
  entries: Entry[];
  problems: Problem[];
  /** Of a WordPress export. */
  moved?: MoveReport;
  /** Ids to delete, such as the published copy of what now comes as a draft. */
  superseded?: string[];
  /** What the next import must know of this one. */
  record?: ContentDocument;
}

/** What a file is converted against. */
export interface Surroundings extends MediaOptions {
  existing: Map<string, ContentDocument>;
  assets: AssetStore;
  progress: Progress;
  ifExists?: IfExists;
  siteUrl?: string;
}
