import { RemixBrowser } from '@remix-run/react';
import { startTransition, StrictMode, Suspense } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { rememberEntries, tolerateMovedNodes } from './document/add-ons.client';
import { recoverFromMissingChunks } from './document/missing-chunk.client';

const root = document.getElementById('root') as HTMLElement;
const restoreEntries = rememberEntries(root);
tolerateMovedNodes();
recoverFromMissingChunks();

function hydrate(): void {
  hydrateRoot(
    root,
    <StrictMode>
      {/* Remix suspends while it reads the loader data, and a keystroke then needs a boundary. */}
      <Suspense>
        <RemixBrowser />
      </Suspense>
    </StrictMode>,
    {
      onRecoverableError(error) {
        restoreEntries();
        console.error(error);
      },
    },
  );
}

// In a task of its own, apart from the long one that evaluates the modules.
setTimeout(() => startTransition(hydrate));
