import type { AppLoadContext, EntryContext, HandleErrorFunction } from '@remix-run/node';
import { isRouteErrorResponse, RemixServer } from '@remix-run/react';
import { Suspense } from 'react';
import { ServerStyleSheet } from 'styled-components';
import { DocumentPartContext, type DocumentPart } from './document/document-part';
import { contentSecurityPolicy } from './document/policy.server';
import { renderToText } from './document/render-to-text.server';
import { deferScripts, writeDocument } from './document/shell.server';

const PREVIEW_SCRIPT = '<script type="module" src="/studio/overlay.js"></script>';

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  remix: EntryContext,
  { content, previewing }: AppLoadContext,
): Promise<Response> {
  function part(name: DocumentPart) {
    // The loader data is a stream that can be read once, and belongs with the scripts.
    const context = name === 'scripts' ? remix : { ...remix, serverHandoffStream: undefined };
    return (
      <DocumentPartContext.Provider value={name}>
        <RemixServer context={context} url={request.url} />
      </DocumentPartContext.Provider>
    );
  }

  const sheet = new ServerStyleSheet();
  const body = await renderToText(sheet.collectStyles(<Suspense>{part('body')}</Suspense>));
  const head = await renderToText(part('head'));
  const scripts = deferScripts(await renderToText(part('scripts')));

  headers.set('Content-Type', 'text/html; charset=utf-8');
  if (import.meta.env.PROD) {
    headers.set('Content-Security-Policy', contentSecurityPolicy(scripts, content.assets.baseUrl));
  }
  const html = writeDocument({
    head,
    styles: sheet.getStyleTags(),
    body,
    scripts: previewing ? scripts + PREVIEW_SCRIPT : scripts,
  });
  return new Response(html, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  const visitorsDoing =
    request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500);
  if (!visitorsDoing) context.log.error({ err: error }, 'A page failed');
};
