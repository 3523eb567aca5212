import { Links, Meta, ScrollRestoration } from '@remix-run/react';
import { useEffect, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useHydrated } from '~/ui/use-hydrated';

/** After hydration, takes the head's tags over from the server so that they follow navigation. */
export function LiveHead(): ReactNode {
  const hydrated = useHydrated();
  useEffect(() => {
    if (!hydrated) return;
    for (const tag of document.head.querySelectorAll('[data-served]')) tag.remove();
    document.documentElement.dataset.hydrated = '';
    dispatchEvent(new Event('hydrated'));
  }, [hydrated]);

  return (
    hydrated &&
    createPortal(
      <>
        <Meta />
        <Links />
        <ScrollRestoration />
      </>,
      document.head,
    )
  );
}
