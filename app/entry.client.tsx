/** Staff pages alone load this. A public page's script is `app/islands/page.ts`. */
import { RemixBrowser } from '@remix-run/react';
import { startTransition, StrictMode, useEffect, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';

/** What the server and styled-components have put in the document beside React's own. */
const added = [...document.querySelectorAll('[data-served], style[data-styled]')];

function StaffPages(): ReactNode {
  useEffect(() => {
    // When an add-on has changed the document, React builds it anew, and without these.
    document.body.append(...added.filter(({ isConnected }) => !isConnected));
    document.documentElement.dataset.hydrated = '';
  }, []);
  return <RemixBrowser />;
}

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <StaffPages />
    </StrictMode>,
  );
});
