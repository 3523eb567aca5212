import { expect } from '@playwright/test';
import type { Driver } from './driver';
import { find, look, restingScroll, type Sight, type Target } from './in-page';

export const link = (name: string, within = ''): Target => ({ css: `${within} a[href]`, name });
export const heading = (name: string): Target => ({ css: 'h1', name });
export const alert = (name: string): Target => ({ css: '[role=alert]', name });
export const button = (name: string, within = ''): Target => ({
  css: `${within} :is(button, summary)`,
  name,
});
export const field = (name: string, within = 'main'): Target => ({
  css: `${within} :is(input, textarea)`,
  name,
});

const elementOf = (target: Target) => `(${find})(${JSON.stringify(target)})`;
const eventually = (check: () => Promise<void>) =>
  expect(check).toPass({ intervals: [20, 50, 100], timeout: 20_000 });

/** What a person does in a browser. Each step waits until it can be done. */
export class Visitor {
  constructor(
    readonly browser: Driver,
    private readonly siteUrl: string,
  ) {}

  async open(path: string): Promise<void> {
    await this.browser.goto(this.siteUrl + path);
    await this.sees({ css: 'main' });
  }

  async sees(target: Target, expected: Partial<Record<keyof Sight, unknown>> = {}): Promise<void> {
    await eventually(async () => expect(await this.look(target)).toMatchObject(expected));
  }

  async seesNo(css: string): Promise<void> {
    const shown = `[...document.querySelectorAll(${JSON.stringify(css)})].some((each) => each.checkVisibility())`;
    await eventually(async () => expect(await this.browser.evaluate(shown), css).toBe(false));
  }

  /** Scrolls to it if need be, and clicks once it stands still with nothing over it. */
  async click(target: Target): Promise<void> {
    let sight!: Sight;
    await eventually(async () => {
      const before = await this.look(target);
      if (!before.reachable)
        await this.browser.evaluate(`${elementOf(target)}.scrollIntoView({ block: 'center' })`);
      await this.scrolled();
      sight = await this.look(target);
      expect(sight, target.name).toMatchObject({ reachable: true, x: before.x, y: before.y });
    });
    await this.browser.click(sight.x, sight.y);
  }

  async fill(target: Target, value: string): Promise<void> {
    await this.click(target);
    await this.sees(target, { focused: true });
    await this.browser.type(value);
    await this.sees(target, { value });
  }

  async attach(target: Target, path: string): Promise<void> {
    await this.sees(target);
    await this.browser.attach(elementOf(target), path);
  }

  async scrollTo(top: number): Promise<void> {
    await this.browser.evaluate(`scrollTo(0, ${top})`);
    expect(await this.scrolled()).toBe(top);
  }

  scrolled(): Promise<number> {
    return this.browser.evaluate(`(${restingScroll})()`) as Promise<number>;
  }

  private look(target: Target): Promise<Sight> {
    return this.browser.evaluate(`(${look})(${elementOf(target)})`) as Promise<Sight>;
  }
}
