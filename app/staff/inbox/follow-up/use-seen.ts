import { useEffect, useRef, useState, type RefObject } from 'react';
import { FIELD_NAMES, isSame, type Texts } from './fields';

interface Seen {
  /** For an element inside the form. */
  within: RefObject<HTMLInputElement | null>;
  seen: Texts;
}

/**
 * What each field held when its person last had a fair look at it. Whenever the lead is loaded
 * again, a field that they have left alone takes its new value. One that they are changing keeps
 * their words and the old value, until a refusal has `told` them of the new.
 */
export function useSeen(stored: Texts, told?: Texts): Seen {
  const within = useRef<HTMLInputElement>(null);
  const [seen, setSeen] = useState({ ...stored, ...told });

  useEffect(() => {
    const next: Texts = {};
    for (const name of FIELD_NAMES) {
      const input = within.current?.form?.elements.namedItem(name) as HTMLInputElement | null;
      const now = stored[name];
      if (!input || now === undefined) continue;
      const before = seen[name] ?? now;
      const isSettled = [before, now].some((text) => isSame(name, input.value, text));
      // A date that is half typed reads as empty, and would be wiped by writing that back.
      if (isSettled && input.value !== now) input.value = now;
      next[name] = isSettled ? now : (told?.[name] ?? before);
    }
    setSeen(next);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- it follows the server, not itself
  }, [stored, told]);

  return { within, seen };
}
