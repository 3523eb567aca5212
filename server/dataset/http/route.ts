import type { Request, Response } from 'express';
import type { Log } from '../../platform/log';
import type { DatasetAccess, DatasetUser } from '../access';
import type { AssetFiles } from '../assets/files';
import type { Renditions } from '../assets/renditions';
import type { DatasetDocument } from '../documents';
import type { Connections } from '../realtime/connections';
import type { Store } from '../store/store';

export interface Project {
  projectId: string;
  dataset: string;
}

/** The parts of an open dataset. */
export interface Services {
  project: Project;
  token: string;
  access?: DatasetAccess;
  log: Log;
  store: Store;
  files: AssetFiles;
  renditions: Renditions;
  connections: Connections;
}

/** Who is asking, over HTTP or a WebSocket. */
export interface Caller {
  user: DatasetUser;
  search: URLSearchParams;
  /** Completes an asset's `url` with the address that this caller reached us at. */
  present: (document: DatasetDocument) => DatasetDocument;
}

export interface Call extends Caller {
  req: Request;
  res: Response;
  param: (name: string) => string;
}

/** An endpoint under `/v<version>`. The router lets only a signed-in person or the token reach it. */
export interface Route {
  method: 'get' | 'post' | 'put';
  path: string;
  /** The route reads the body itself; any other gets it parsed as JSON. */
  streamsBody?: boolean;
  /** Returns the JSON to send, unless it has begun the response itself. */
  answer: (call: Call) => unknown;
}
