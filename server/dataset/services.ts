import type { Log } from '../platform/log';
import type { DatasetAccess } from './access';
import type { Project } from './asset-names';
import type { AssetFiles } from './assets/files';
import type { Renditions } from './assets/renditions';
import type { Connections } from './realtime/connections';
import type { Store } from './store/store';
import type { Amend } from './writes/transaction';

/** The parts of an open dataset. */
export interface Services {
  project: Project;
  token: string;
  access?: DatasetAccess;
  amend?: Amend;
  log: Log;
  store: Store;
  files: AssetFiles;
  renditions: Renditions;
  connections: Connections;
}
