import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import contentDisposition from 'content-disposition';
import type { NextFunction, Request, RequestHandler, Response } from 'express';
import mime from 'mime-types';
import { defineQuery } from 'groq';
import { addressOf, downloadSlugIn } from '../../domain/addresses/addresses';
import { storedFile } from '../../domain/addresses/files';
import type { Site } from '../site';
import { isRead } from './page-cache/public-request';

/** One answer for every address, so that a crawler's made-up ones cost no query. */
const downloadsQuery = defineQuery(
  `*[_type == "download" && defined(slug.current) && defined(file.asset)]{_type, slug, file}`,
);

/** For the dataset to start answering. The rest goes at the visitor's own pace. */
const PATIENCE_MS = 15_000;

/** Types that a browser shows without running anything. Any other is saved and not shown. */
const SHOWN = /^(application\/pdf|image\/(jpeg|png|gif|webp)|(video|audio)\/.+|text\/plain)$/;

type Source = Pick<Site, 'content' | 'connection'>;

async function fetchStored(name: string, req: Request, { content, connection }: Source) {
  const { baseUrl, projectId, dataset } = content.assets;
  const path = `${baseUrl}/files/${projectId}/${dataset}/${name}`;
  // A part of the old file must not be joined to a part of the one that replaced it.
  const isSameFile = (req.get('If-Range') ?? `"${name}"`) === `"${name}"`;
  const range = isSameFile && req.get('Range');
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), PATIENCE_MS);
  try {
    return await fetch(new URL(path, connection.client.config().apiHost), {
      method: req.method,
      headers: { 'Accept-Encoding': 'identity', ...(range && { Range: range }) },
      signal: late.signal,
    });
  } finally {
    clearTimeout(timer);
  }
}

async function send(name: string, req: Request, res: Response, source: Source): Promise<void> {
  res.set('ETag', `"${name}"`);
  if (req.fresh) return void res.status(304).end();

  const stored = await fetchStored(name, req, source).catch((err: unknown) => {
    req.log.warn({ err }, 'The dataset did not send a download');
  });
  if (!stored || !(stored.ok || stored.status === 416)) {
    await stored?.body?.cancel();
    res.removeHeader('ETag');
    res.status(502).set('Cache-Control', 'no-store').type('text');
    return void res.send('This file cannot be fetched just now. Please try again in a minute.');
  }

  const type = mime.lookup(name) || 'application/octet-stream';
  const isShown = SHOWN.test(type);
  res.status(stored.status).set({
    'Content-Type': type,
    'Content-Disposition': contentDisposition(req.path, {
      type: isShown ? 'inline' : 'attachment',
    }),
    // A sandbox would stop the browser's own PDF and video viewers.
    ...(!isShown && { 'Content-Security-Policy': "default-src 'none'; sandbox" }),
  });
  for (const header of ['Content-Length', 'Content-Range', 'Accept-Ranges']) {
    const value = stored.headers.get(header);
    if (value) res.set(header, value);
  }
  if (!stored.body) return void res.end();
  // It fails when the visitor leaves, or the dataset stops. Either way the connection is ended.
  await pipeline(Readable.fromWeb(stored.body as ReadableStream), res).catch(() => {});
}

/**
 * Sends a download from its readable address. A redirect to the stored file would leave that
 * file's own address in the browser, to be passed on and to go stale when the file is replaced.
 */
export function downloads(source: Source): RequestHandler {
  async function answer(req: Request, res: Response, next: NextFunction): Promise<void> {
    const slug = isRead(req) && downloadSlugIn(req.path);
    if (!slug) return next();
    const all = await (req.preview ?? source.content).fetch(downloadsQuery);
    const download = all.find((each) => each.slug?.current === slug);
    const [path, file] = [addressOf(download), storedFile(download?.file)];
    if (!path || !file) return next();

    res.set('Cache-Control', req.preview ? 'no-store' : 'public, max-age=0, must-revalidate');
    // The file was replaced by one of another type.
    if (path !== req.path) return res.redirect(301, path);
    await send(file.name, req, res, source);
  }
  return (req, res, next) => void answer(req, res, next).catch(next);
}
