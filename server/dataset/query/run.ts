import { evaluate, evaluateSync, toJS, type Document, type EvaluateOptions } from 'groq-js';
import { ApiError, messageOf } from '../api-error';
import type { DatasetDocument } from '../documents';
import { LIMITS } from '../limits';
import type { Index, View } from '../store/view';
import { isScanReference, scanned } from './narrow';
import { prepareQuery, type Params } from './prepare';

export interface QueryContext extends Pick<EvaluateOptions, 'identity' | 'sanity'> {
  view: View;
  /** Gives a stored document the form that this reader should see. */
  present?: (document: DatasetDocument) => DatasetDocument;
}

const BY_TYPE: Index = { name: '["_type"]', keysOf: ({ _type }) => [_type] };

export async function runQuery(
  query: string,
  params: Params,
  { view, present = (document) => document, ...context }: QueryContext,
): Promise<unknown> {
  const { tree, scans, isAsync } = prepareQuery(query, params);
  const deadline = performance.now() + LIMITS.querySeconds * 1000;
  const scansDone = new Map<string, Document>();

  const dereference = ({ _ref }: { _ref: string }): Document | undefined => {
    if (!isScanReference(_ref)) {
      const document = view.get(_ref);
      return document && present(document);
    }
    // A query can only run away by nesting scans, and each of them passes through here.
    if (performance.now() > deadline)
      throw new Error(`it was stopped after ${LIMITS.querySeconds} seconds`);
    const scan = scansDone.get(_ref) ?? {
      documents: scanned(_ref, scans, { view, params }).map(present),
    };
    scansDone.set(_ref, scan);
    return scan;
  };

  // With every `*` rewritten, only releases::all() still reads groq-js's own dataset.
  const dataset = view.list(view.find(BY_TYPE, 'system.release'));
  const options = { ...context, params, dataset, dereference };
  try {
    if (isAsync) return (await (await evaluate(tree, options)).get()) as unknown;
    return toJS(evaluateSync(tree, options));
  } catch (error) {
    throw new ApiError(400, 'queryError', `The query could not be run: ${messageOf(error)}.`);
  }
}
