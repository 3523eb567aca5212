/** These functions are sent to the page as text, so each uses nothing from outside itself. */

export interface Target {
  css: string;
  /** How its label, or else its text, begins. */
  name?: string;
}

export interface Sight {
  text: string;
  value: string | undefined;
  description: string;
  focused: boolean;
  /** Whether a click on its middle would land on it. */
  reachable: boolean;
  x: number;
  y: number;
}

/** The first match that is shown. Nothing matches until the page's script has run. */
export function find({ css, name = '' }: Target): HTMLElement {
  if (!document.querySelector('html[data-scripted]'))
    throw new Error(`The script of ${location.href} has not run.`);
  const found = [...document.querySelectorAll<HTMLInputElement>(css)].find((element) => {
    const label =
      element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent;
    return label?.trim().startsWith(name) && element.checkVisibility({ visibilityProperty: true });
  });
  if (!found) throw new Error(`${location.href} shows no ${css} named '${name}'.`);
  return found;
}

export function look(element: HTMLElement): Sight {
  const { left, top, width, height } = element.getClientRects()[0]!;
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const describers = element.getAttribute('aria-describedby')?.split(' ') ?? [];
  return {
    text: element.innerText.replace(/\s+/g, ' ').trim(),
    value: (element as HTMLInputElement).value,
    description: describers
      .map((id) => document.getElementById(id)?.textContent)
      .join(' ')
      .trim(),
    focused: document.activeElement === element,
    reachable: element.contains(document.elementFromPoint(x, y)),
    x,
    y,
  };
}

/** Where the page is scrolled to, once that has stayed the same for three frames. */
export async function restingScroll(): Promise<number> {
  let last = scrollY;
  for (let still = 0; still < 3; last = scrollY) {
    await new Promise(requestAnimationFrame);
    still = scrollY === last ? still + 1 : 0;
  }
  return Math.round(last);
}
