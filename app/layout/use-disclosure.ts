import { useLocation } from '@remix-run/react';
import { useEffect, useRef, type RefObject } from 'react';

/**
 * A menu is a `<details>`, so it opens without JavaScript. This adds the ways of closing it:
 * Escape, a press or the focus going outside its parent element, and navigating.
 */
export function useDisclosure(): RefObject<HTMLDetailsElement | null> {
  const ref = useRef<HTMLDetailsElement>(null);
  const location = useLocation();

  useEffect(() => {
    const details = ref.current;
    if (!details) return;
    const holds = (node: unknown) => details.parentElement?.contains(node as Node);
    const onOutside = ({ target }: Event) => {
      if (!holds(target)) details.open = false;
    };
    const onKey = (event: KeyboardEvent) => {
      // Of two open menus the inner one hears first, and keeps the key to itself.
      if (event.key !== 'Escape' || !details.open || event.defaultPrevented) return;
      event.preventDefault();
      details.open = false;
      if (holds(document.activeElement)) details.querySelector('summary')?.focus();
    };

    const stop = new AbortController();
    document.addEventListener('pointerdown', onOutside, stop);
    document.addEventListener('focusin', onOutside, stop);
    document.addEventListener('keydown', onKey, stop);
    return () => {
      stop.abort();
      // On leaving, not on arriving: a menu opened before hydration must stay open.
      details.open = false;
    };
  }, [location]);

  return ref;
}
