import { PAGE_CHANGED } from '../../domain/markup';

/** What the server puts around `<main>`. The overlay's own elements are left alone. */
const FRAME = 'body > :is(a, header, aside, main, footer, nav, svg)';
const STYLES = 'style[data-styled]';

/** Each part as the server sent it, before any script changed it. */
const served = new WeakMap<Element, string>();

/** Puts the fresh parts at the start of a parent. One that has not changed stays, and plays on. */
function swap(parent: Element, shown: Element[], fresh: Element[]): void {
  const spare = new Set(shown);
  const parts = fresh.map((part) => {
    const html = part.tagName === 'MAIN' ? 'main' : part.outerHTML;
    const same = [...spare].find(
      (old) => (old.tagName === 'MAIN' ? 'main' : served.get(old)) === html,
    );
    const kept = same ?? document.importNode(part, true);
    spare.delete(kept);
    served.set(kept, html);
    return kept;
  });
  for (const old of spare) old.remove();
  parts.forEach((part, index) => {
    const inItsPlace = parent.children[index] ?? null;
    if (part !== inItsPlace) parent.insertBefore(part, inItsPlace);
  });
}

/** Renders a page again. It is elsewhere when its address gives a redirect or no page. */
export async function fetchPage(url: string): Promise<{ content: Document; isElsewhere: boolean }> {
  const response = await fetch(url);
  const content = new DOMParser().parseFromString(await response.text(), 'text/html');
  return { content, isElsewhere: response.redirected || response.status === 404 };
}

/** Shows what has changed, with no reload to lose the editor's place. */
export function showPage(fresh: Document): void {
  const [main, freshMain] = [document, fresh].map((page) => page.querySelector('main'));
  if (!main || !freshMain) return;

  document.title = fresh.title;
  document.querySelector(STYLES)?.replaceChildren(fresh.querySelector(STYLES)?.textContent ?? '');
  swap(main, [...main.children], [...freshMain.children]);
  swap(document.body, [...document.querySelectorAll(FRAME)], [...fresh.querySelectorAll(FRAME)]);
  dispatchEvent(new Event(PAGE_CHANGED));
}
