import { all, crosses, on } from './dom';

const openMenus = (): HTMLDetailsElement[] => all('details[data-menu][open]');
/** A menu's panel is not inside its `<details>`, but beside it. */
const holds = (menu: Element, node: unknown): boolean =>
  Boolean(menu.parentElement?.contains(node as Node));

function watchHover(): void {
  let hovered: HTMLDetailsElement | undefined;
  const isMouse = ({ pointerType }: PointerEvent): boolean =>
    pointerType === 'mouse' && matchMedia('(min-width: 64em)').matches;

  on('pointerover', 'header li', (item, event) => {
    const menu = item.querySelector<HTMLDetailsElement>('[data-menu=hover]');
    if (!menu || menu.open || !isMouse(event) || !crosses(item, event)) return;
    menu.open = true;
    hovered = menu;
  });
  document.addEventListener('pointerout', ({ relatedTarget }) => {
    if (!hovered || holds(hovered, relatedTarget)) return;
    hovered.open = false;
    hovered = undefined;
  });
  // Pointing at the button has already opened the menu, so its click holds it open.
  on('click', '[data-menu=hover] summary', (_, event) => {
    if (hovered?.open) event.preventDefault();
    hovered = undefined;
  });
}

/** A menu is a `<details>`, so it opens without this. This adds hover, and the ways of closing it. */
export function watchMenus(): void {
  const closeOutside = ({ target }: Event): void => {
    for (const menu of openMenus()) menu.open = holds(menu, target);
  };
  const closeAll = (): void => openMenus().forEach((menu) => (menu.open = false));
  document.addEventListener('pointerdown', closeOutside);
  document.addEventListener('focusin', closeOutside);
  // Back would otherwise show the page with its menu over it, as would a link to a place on it.
  addEventListener('pagehide', closeAll);
  on('click', 'header a[href*="#"]', closeAll);

  document.addEventListener('keydown', ({ key }) => {
    const innermost = key === 'Escape' && openMenus().pop();
    if (!innermost) return;
    innermost.open = false;
    if (holds(innermost, document.activeElement)) innermost.querySelector('summary')?.focus();
  });
  watchHover();
}

/** A tooltip is initial, visible or hidden. CSS shows it; this lets Escape put it away. */
export function watchTooltips(): void {
  const changes = [
    ['pointerover', 'visible'],
    ['focusin', 'visible'],
    ['pointerout', 'hidden'],
    ['focusout', 'hidden'],
  ] as const;
  for (const [type, state] of changes) {
    on(type, '[data-tooltip]', (holder, event) => {
      if (crosses(holder, event)) holder.dataset.tooltip = state;
    });
  }
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape')
      for (const { dataset } of all('[data-tooltip]')) dataset.tooltip = 'hidden';
  });
}
