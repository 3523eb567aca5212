/** The Studio's own validation, for `ermc content`. The build bundles it into build/validator.js. */
import { createSchema, validateDocument, type SanityClient, type Workspace } from 'sanity';
import { schemaTypes } from '../schemas';
import type { StudioValidator } from '../server/content/check/studio-validator';
import type { LocalQuery } from '../server/content/in-memory';

type Perspective = Parameters<LocalQuery>[2];
interface Options {
  perspective?: Perspective;
}

/** The part of a client that rules use, answered from documents that may not be stored yet. */
function localClient(query: LocalQuery, perspective: Perspective): unknown {
  return {
    withConfig: (config: Options) => localClient(query, config.perspective ?? perspective),
    fetch: (groq: string, params = {}, options: Options = {}) =>
      query(groq, params, options.perspective ?? perspective),
  };
}

const schema = createSchema({ name: 'default', types: schemaTypes });

export const validator: StudioValidator = {
  schema,
  validate: (document, surroundings) =>
    validateDocument({
      document: document as Parameters<typeof validateDocument>[0]['document'],
      workspace: { schema } as Workspace,
      // With 'cli' it lowers every rule on an object to a warning, a taken slug among them.
      environment: 'studio',
      getClient: () => localClient(surroundings.query, 'published') as SanityClient,
      getDocumentExists: ({ id }) => Promise.resolve(surroundings.exists(id)),
    }),
};
