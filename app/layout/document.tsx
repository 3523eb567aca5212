import { Meta, Scripts, ScrollRestoration, useMatches } from '@remix-run/react';
import { createContext, useContext, type Context, type ReactNode } from 'react';
import fraunces from '~fonts/fraunces.woff2?url';
import inter from '~fonts/inter.woff2?url';
import { DESKTOP } from '~/ui/breakpoints';
import { Frame } from './frame';

const FONT = { rel: 'preload', as: 'font', type: 'font/woff2', crossOrigin: 'anonymous' } as const;

/** Lets Remix's inline scripts through a staff page's policy. */
export const Nonce: Context<string | undefined> = createContext<string | undefined>(undefined);

/** A staff page hydrates, and brings its own frame. Any other is a plain document. */
export function isForStaff(routes: { handle?: unknown }[]): boolean {
  return routes.some(({ handle }) => (handle as { staff?: boolean } | undefined)?.staff);
}

/** Every page's HTML. `document.server.ts` then adds its styles, icons and a public page's script. */
export function Document({ children }: { children: ReactNode }): ReactNode {
  const nonce = useContext(Nonce);
  return (
    <html lang="en-IN">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <Meta />
        <link href={fraunces} {...FONT} />
        <link href={inter} media={DESKTOP.replace('@media ', '')} {...FONT} />
        <link rel="icon" href="/favicon.ico" sizes="32x32" />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        <meta name="theme-color" content="#f7f5ee" />
      </head>
      <body>
        {isForStaff(useMatches()) ? (
          <>
            {children}
            <ScrollRestoration nonce={nonce} />
            <Scripts nonce={nonce} />
          </>
        ) : (
          <Frame>{children}</Frame>
        )}
      </body>
    </html>
  );
}
