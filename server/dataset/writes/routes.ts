import { checked } from '../api-error';
import type { Services } from '../services';
import type { Call, Route } from '../http/route';
import { LIMITS } from '../limits';
import { actionsRequest, applyAction } from './actions';
import { addArrayKeys, applyMutation } from './apply-mutation';
import { checkShape } from './checks';
import { mutateRequest } from './mutations';
import { write } from './write';

/** The levels of a request that wrap a document or a patched value. */
const ENVELOPE_DEPTH = 6;

function bodyOf({ req }: Call): unknown {
  checkShape(req.body, 'A document', LIMITS.documentDepth + ENVELOPE_DEPTH);
  return req.body;
}

export function writeRoutes(services: Services): Route[] {
  async function mutate(call: Call): Promise<unknown> {
    const { search, user, present } = call;
    const asks = (option: string): boolean => search.get(option) === 'true';
    const { mutations, ...options } = checked(mutateRequest, bodyOf(call));
    if (asks('autoGenerateArrayKeys')) mutations.forEach(addArrayKeys);

    const context = { view: services.store.views.raw, identity: user.id, present };
    const { transactionId, transaction } = await write(
      services,
      { ...options, user, dryRun: asks('dryRun') },
      async (staged) => {
        for (const mutation of mutations) await applyMutation(staged, mutation, context);
      },
    );
    const results = transaction.results.map((result) => {
      const document = asks('returnDocuments') && transaction.get(result.id);
      return document ? { ...result, document: present(document) } : result;
    });
    return { transactionId, results };
  }

  async function act(call: Call): Promise<unknown> {
    const { actions, ...options } = checked(actionsRequest, bodyOf(call));
    const { transactionId } = await write(services, { ...options, user: call.user }, (staged) => {
      for (const action of actions) applyAction(staged, action);
    });
    return { transactionId };
  }

  return [
    { method: 'post', path: '/data/mutate/:dataset', answer: mutate },
    { method: 'post', path: '/data/actions/:dataset', answer: act },
  ];
}
