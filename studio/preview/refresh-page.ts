import { PAGE_CHANGED } from '../../domain/markup';

/** What the server puts around `<main>`. The overlay's own elements are left alone. */
const FRAME = 'body > :is(a, header, main, footer, nav, svg)';
const STYLES = 'style[data-styled]';

/** Each part as the server sent it, before any script changed it. */
const served = new WeakMap<Element, string>();
let latest = 0;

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

/** Renders the page again and shows what has changed, with no reload to lose the editor's place. */
export async function refreshPage(): Promise<void> {
  const turn = ++latest;
  const html = await (await fetch(location.href)).text();
  const fresh = new DOMParser().parseFromString(html, 'text/html');
  const [main, freshMain] = [document, fresh].map((page) => page.querySelector('main'));
  // A slow answer must not undo a later one.
  if (turn !== latest || !main || !freshMain) return;

  document.title = fresh.title;
  document.querySelector(STYLES)?.replaceChildren(fresh.querySelector(STYLES)?.textContent ?? '');
  swap(main, [...main.children], [...freshMain.children]);
  swap(document.body, [...document.querySelectorAll(FRAME)], [...fresh.querySelectorAll(FRAME)]);
  dispatchEvent(new Event(PAGE_CHANGED));
}
