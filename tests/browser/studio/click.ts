import type { Locator } from '@playwright/test';

const TRIES = 5;

/**
 * Clicks a control of the Studio, and again only if the browser gave it no click. Forms there shift
 * as they are saved and checked. A control that moves between press and release is not clicked,
 * and Playwright checks only where the press lands.
 */
export async function click(control: Locator): Promise<void> {
  const watch = await control.page().evaluateHandle(() => {
    const outcome = { landed: false };
    let pressed: Element | null = null;
    const onPress = ({ target }: Event) => {
      pressed = (target as Element).closest('a, button, [role]');
      outcome.landed = false;
    };
    const onClick = (event: Event) => {
      outcome.landed ||= event.composedPath().includes(pressed!);
    };
    addEventListener('pointerdown', onPress, { capture: true });
    addEventListener('click', onClick, { capture: true });
    return outcome;
  });
  for (let tried = 0; tried < TRIES; tried++) {
    await control.click();
    if (await watch.evaluate(({ landed }) => landed)) return;
  }
  throw new Error(`${TRIES} clicks in a row missed ${control.toString()}`);
}
