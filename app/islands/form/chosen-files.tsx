import { useEffect, useRef, type ReactNode } from 'react';
import { announce } from './controls';

const isSame = (one: File, other: File): boolean =>
  one.name === other.name && one.size === other.size;

function hold(input: HTMLInputElement, files: File[]): void {
  const list = new DataTransfer();
  for (const file of files) list.items.add(file);
  input.files = list.files;
}

/**
 * Lists the files in an input that takes several, each with a way to remove it. A new choice adds
 * to them, because a phone's camera gives one page at a time.
 */
export function ChosenFiles({ input }: { input: HTMLInputElement }): ReactNode {
  const files = [...(input.files ?? [])];
  const shown = useRef(files);
  useEffect(() => void (shown.current = files));

  useEffect(() => {
    // On the input itself, so that it comes before the form's own listeners.
    const add = (event: Event): void => {
      // A script has already put in exactly what it meant.
      if (event instanceof CustomEvent) return;
      const picked = [...(input.files ?? [])];
      const kept = shown.current.filter((file) => !picked.some((other) => isSame(file, other)));
      hold(input, [...kept, ...picked]);
    };
    input.addEventListener('input', add);
    return () => input.removeEventListener('input', add);
  }, [input]);

  function remove(unwanted: File): void {
    hold(
      input,
      files.filter((file) => file !== unwanted),
    );
    announce(input);
    input.focus();
  }

  return files.map((file) => (
    <span key={`${file.size} ${file.name}`} data-chosen-file>
      <span translate="no">{file.name}</span>
      <button type="button" aria-label={`Remove ${file.name}`} onClick={() => remove(file)}>
        Remove
      </button>
    </span>
  ));
}
