export function all<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

export function after(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Listens for an event from anything that matches, whenever it came into the page. */
export function on<Type extends keyof DocumentEventMap, Found extends Element = HTMLElement>(
  type: Type,
  selector: string,
  listener: (found: Found, event: DocumentEventMap[Type]) => void,
): void {
  document.addEventListener(type, (event) => {
    const found = event.target instanceof Element && event.target.closest<Found>(selector);
    if (found) listener(found, event);
  });
}

/** Whether a pointer or the focus has come from, or gone to, somewhere outside an element. */
export function crosses(element: Element, { relatedTarget }: MouseEvent | FocusEvent): boolean {
  return !element.contains(relatedTarget as Node | null);
}

/** The longest that two presses are still one double click. */
const DOUBLE_CLICK_MS = 500;
const FINGER_PX = 16;

/** After a press that changes what lies under the pointer, keeps a second one from landing on it. */
export function ignoreSecondPress({ clientX, clientY, detail }: MouseEvent): void {
  // The keyboard made this click.
  if (detail === 0) return;
  const ignore = (event: MouseEvent): void => {
    // A mouse counts its own clicks. Not every phone counts taps.
    const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) <= FINGER_PX;
    if (event.detail < 2 && !(isNear && matchMedia('(pointer: coarse)').matches)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const types = ['mousedown', 'click'] as const;
  for (const type of types) addEventListener(type, ignore, true);
  setTimeout(
    () => types.forEach((type) => removeEventListener(type, ignore, true)),
    DOUBLE_CLICK_MS,
  );
}
