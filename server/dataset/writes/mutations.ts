import { z } from 'zod';

const idOrPrefix = z
  .string()
  .regex(
    /^(?!.*\.\.)\w[\w.-]{0,127}$/,
    'An id has up to 128 letters, digits, ".", "_" and "-", and does not start with "." or "-"',
  );

export const documentId = idOrPrefix.regex(/[^.]$/, 'An id does not end with "."');
export const transactionId = z
  .string()
  .regex(/^[\w.-]{1,128}$/, 'A transaction id has up to 128 letters, digits, ".", "_" and "-"');

const paths = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value).optional();

export const newDocument = z.looseObject({
  _id: documentId,
  _type: z.string('A document needs a _type').regex(/^\w[\w.-]{0,127}$/, 'Not a valid type name'),
  _createdAt: z.iso.datetime({ offset: true }).optional(),
});

const items = z.array(z.unknown());

export const patchOperations = z.strictObject({
  ifRevisionID: z.string().optional(),
  set: paths(z.unknown()),
  setIfMissing: paths(z.unknown()),
  unset: z.array(z.string()).optional(),
  inc: paths(z.number()),
  dec: paths(z.number()),
  diffMatchPatch: paths(z.string()),
  insert: z
    .union([
      z.strictObject({ before: z.string(), items }),
      z.strictObject({ after: z.string(), items }),
      z.strictObject({ replace: z.string(), items }),
    ])
    .optional(),
});

const selection = {
  id: documentId.optional(),
  query: z.string().optional(),
  params: z.record(z.string(), z.unknown()).optional(),
};

const mutation = z
  .strictObject({
    // Only `create` may leave the id, or the part after a final dot, to the dataset.
    create: newDocument.extend({ _id: idOrPrefix.optional() }).optional(),
    createIfNotExists: newDocument.optional(),
    createOrReplace: newDocument.optional(),
    patch: patchOperations.extend(selection).optional(),
    delete: z.object(selection).optional(),
  })
  .refine((kinds) => Object.keys(kinds).length === 1, 'A mutation does exactly one thing');

export const mutateRequest = z.object({
  mutations: z.array(mutation),
  transactionId: transactionId.optional(),
});

export type NewDocument = z.infer<typeof newDocument>;
export type PatchOperations = z.infer<typeof patchOperations>;
export type Mutation = z.infer<typeof mutation>;
