import { RemixBrowser } from '@remix-run/react';
import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { rememberEntries, tolerateMovedNodes } from './document/add-ons.client';

const root = document.getElementById('root') as HTMLElement;
const restoreEntries = rememberEntries(root);
tolerateMovedNodes();

startTransition(() => {
  hydrateRoot(
    root,
    <StrictMode>
      <RemixBrowser />
    </StrictMode>,
    {
      onRecoverableError(error) {
        restoreEntries();
        console.error(error);
      },
    },
  );
});
