import { icons, type IconNode } from 'lucide';
import { createElement, type ReactElement } from 'react';

function drawingOf(name: string): IconNode | undefined {
  const exported = name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  return (icons as Partial<Record<string, IconNode>>)[exported];
}

/** One of the site's lucide icons, drawn as the site draws it. */
export function ContentIcon({ name, size = 20 }: { name: string; size?: number }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      style={{ width: size, height: size, margin: 'auto', display: 'block' }}
      fill="none"
      stroke="currentColor"
      strokeWidth={1.5}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {drawingOf(name)?.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
