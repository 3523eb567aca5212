import { readFile } from 'node:fs/promises';
import sharp, { type Metadata, type SharpOptions } from 'sharp';
import { ApiError, messageOf } from '../api-error';
import { LIMITS } from '../limits';

/** Lenient, because an image is checked for damage once, when it is uploaded. */
export const DECODING: SharpOptions = {
  failOn: 'none',
  autoOrient: true,
  limitInputPixels: LIMITS.imagePixels,
};

const EXTENSIONS: Record<string, string> = {
  jpeg: 'jpg',
  png: 'png',
  webp: 'webp',
  gif: 'gif',
  tiff: 'tif',
  svg: 'svg',
};

const GZIP = Buffer.from([0x1f, 0x8b]);
const JPEG_END = Buffer.from([0xff, 0xd9]);
const HEIC_BRAND = /^ftyp(heic|heix|hevc|hevx|heim|heis)$/;

export interface InspectedImage {
  extension: string;
  width: number;
  height: number;
  metadata: Record<string, unknown>;
}

const unsupported = (what: string): ApiError =>
  new ApiError(415, 'unsupportedImage', `${what} Use JPEG, PNG, WebP, AVIF, GIF, TIFF or SVG.`);
const notAnImage = (): ApiError => unsupported('This file is not a supported kind of image.');
const heic = (): ApiError => unsupported('HEIC photos are not supported.');
const corrupt = (): ApiError =>
  new ApiError(
    422,
    'corruptImage',
    'This image is corrupt or incomplete. Save it again and retry.',
  );

/** Decodes an upload to prove that it is whole, and describes it the way up that it is shown. */
export async function inspectImage(path: string): Promise<InspectedImage> {
  // From memory, an SVG has no folder in which to look for other files.
  const bytes = await readFile(path);
  if (HEIC_BRAND.test(bytes.toString('latin1', 4, 12))) throw heic();
  if (bytes.subarray(0, 2).equals(GZIP)) throw notAnImage();

  const header = await sharp(bytes, { ...DECODING, limitInputPixels: false })
    .metadata()
    .catch((error: unknown) => {
      throw messageOf(error).includes('unsupported image format') ? notAnImage() : corrupt();
    });
  const extension = extensionOf(header);
  const { width, height } = header.autoOrient;
  const frames = extension === 'gif' || extension === 'webp' ? (header.pages ?? 1) : 1;
  if (width * height * frames > LIMITS.imagePixels) {
    const size = `${width} × ${height} pixels${frames > 1 ? ` in each of ${frames} frames` : ''}`;
    const description = `This image is too large: ${size}. The limit is ${LIMITS.imagePixels / 1e6} megapixels.`;
    throw new ApiError(413, 'imageTooLarge', description);
  }

  const preview = await previewOf(bytes, extension);
  const metadata = {
    _type: 'sanity.imageMetadata',
    dimensions: { _type: 'sanity.imageDimensions', width, height, aspectRatio: width / height },
    lqip: `data:image/webp;base64,${preview.toString('base64')}`,
    hasAlpha: header.hasAlpha,
    isOpaque: (await sharp(preview).stats()).isOpaque,
    ...(frames > 1 && { frames }),
  };
  return { extension, width, height, metadata };
}

/** Cameras and editors write many harmless oddities, so only lost picture data counts as damage. */
async function previewOf(bytes: Buffer, extension: string): Promise<Buffer> {
  const decode = (input: Buffer, failOn: SharpOptions['failOn']): Promise<Buffer | undefined> =>
    sharp(input, { ...DECODING, failOn })
      .resize(20, 20, { fit: 'inside' })
      .webp({ quality: 60 })
      .toBuffer()
      .catch(() => undefined);

  let preview = await decode(bytes, 'error');
  // A JPEG that lacks only its end marker decodes without a warning once it has one.
  if (extension === 'jpg') preview ??= await decode(Buffer.concat([bytes, JPEG_END]), 'warning');
  if (!preview) throw corrupt();
  return preview;
}

function extensionOf({ format, compression }: Metadata): string {
  if (format === 'heif' && compression !== 'av1') throw heic();
  const extension = format === 'heif' ? 'avif' : EXTENSIONS[format];
  if (!extension) throw notAnImage();
  return extension;
}
