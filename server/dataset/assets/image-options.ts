import { z } from 'zod';
import { checked } from '../api-error';

const number = (min: number, max: number) => z.coerce.number().min(min).max(max).optional();
const pixels = z.coerce.number().min(1).max(100_000).transform(Math.round).optional();

const imageOptions = z.object({
  w: pixels,
  h: pixels,
  'max-w': pixels,
  'max-h': pixels,
  dpr: number(0.1, 5),
  rect: z
    .string()
    .regex(/^(-?\d{1,6}(\.\d+)?,){3}\d{1,6}(\.\d+)?$/, 'Expected left,top,width,height')
    .transform((text) => text.split(',').map((part) => Math.round(Number(part))))
    .optional(),
  fit: z.enum(['clip', 'crop', 'fill', 'fillmax', 'max', 'scale', 'min']).optional(),
  crop: z
    .string()
    .regex(
      /^(center|focalpoint|entropy|(top|bottom|left|right)(,(top|bottom|left|right))?)$/,
      'Expected a side, two sides, center, focalpoint or entropy',
    )
    .optional(),
  'fp-x': number(0, 1),
  'fp-y': number(0, 1),
  bg: z
    .string()
    .regex(/^([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})$/i, 'Expected a hexadecimal colour')
    .optional(),
  blur: number(0, 2000),
  sharp: number(0, 100),
  sat: number(-100, 100),
  invert: z.stringbool().optional(),
  flip: z.enum(['h', 'v', 'hv']).optional(),
  or: z.enum(['0', '90', '180', '270']).transform(Number).optional(),
  q: z.coerce.number().min(0).max(100).transform(Math.round).optional(),
  fm: z.enum(['jpg', 'pjpg', 'png', 'webp', 'avif', 'gif']).optional(),
  auto: z.literal('format').optional(),
});

export type ImageOptions = z.infer<typeof imageOptions>;

/** Reads Sanity's image parameters. Any other, such as a tracking code, is dropped. */
export function readImageOptions(search: URLSearchParams): ImageOptions {
  return checked(imageOptions, Object.fromEntries([...search].filter(([, value]) => value)));
}
