import type { ZodType } from 'zod';

/**
 * A request that the dataset turns down, in the shape that @sanity/client reads.
 * The Studio drops an edit that is answered 400 to 500, so a passing failure must be a 503.
 */
export class ApiError extends Error {
  override name = 'ApiError';

  constructor(
    readonly status: number,
    readonly type: string,
    description: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(description);
  }

  get body(): { error: Record<string, unknown> } {
    return { error: { ...this.details, type: this.type, description: this.message } };
  }
}

export const badRequest = (description: string): ApiError =>
  new ApiError(400, 'validationError', description);

export const unauthorized = (): ApiError =>
  new ApiError(401, 'unauthorized', 'Sign in, or send the API token.');

export const notFound = (description: string): ApiError =>
  new ApiError(404, 'notFound', description);

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Returns `input` if it fits `schema`; otherwise refuses it, naming the first place that does not. */
export function checked<Shape>(schema: ZodType<Shape>, input: unknown): Shape {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue?.path.map(String).join('.') || 'the request';
  throw badRequest(`Cannot read ${place}: ${issue?.message}`);
}
