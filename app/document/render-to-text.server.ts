import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { ReactNode } from 'react';
import { renderToPipeableStream } from 'react-dom/server';

/** Renders everything, lazy parts included. `renderToString` would drop Remix's loader data. */
export function renderToText(element: ReactNode): Promise<string> {
  return new Promise((resolve, reject) => {
    const { pipe } = renderToPipeableStream(element, {
      // Otherwise React hides a large lazy part, and moves it into place with a script.
      progressiveChunkSize: Infinity,
      // React 18 pads its buffer with NUL where a character of several bytes does not fit.
      onAllReady: () =>
        resolve(text(pipe(new PassThrough())).then((html) => html.replaceAll('\0', ''))),
      onError: reject,
    });
  });
}
