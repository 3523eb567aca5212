import { markdownToPortableText } from '@portabletext/markdown';
import type { RichText } from '../../schemas/sanity-types';

function dedent(text: string): string {
  const indent = /^ *(?=\S)/m.exec(text)?.[0] ?? '';
  return text.replace(new RegExp(`^${indent}`, 'gm'), '');
}

/**
 * Rich text from Markdown, which may be indented with the code around it and wrapped anywhere.
 * The schema allows ## and ### headings, lists, quotations, bold, italics and links.
 */
export function markdown(text: string): RichText {
  let keys = 0;
  // A line joins the one above, unless that is a heading or it starts a block of its own.
  const unwrapped = dedent(text).replace(/(?<=\S)(?<!^#.*)\n *(?![-*] |\d+\. |[#>])(?=\S)/gm, ' ');
  return markdownToPortableText(unwrapped, { keyGenerator: () => `text${keys++}` }) as RichText;
}
