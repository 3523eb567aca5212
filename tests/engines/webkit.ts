import { randomUUID } from 'node:crypto';
import { onPath } from '../support/programs';
import type { Driver, Engine, Key } from './driver';
import { startWebKitDriver } from './webkit-process';

/** The code points that WebDriver gives to keys. */
const KEYS: Record<Key, string> = {
  Enter: '\uE006',
  Escape: '\uE00C',
  Tab: '\uE004',
};

/**
 * Runs in the page. WebDriver tells nothing of a page's errors, so they are heard from the first
 * look at it onwards. One that stops its script earlier shows as a page that is never ready.
 */
function takeErrorsInPage(): string[] {
  const page = window as { heardErrors?: string[] };
  if (!page.heardErrors) {
    const heard: string[] = (page.heardErrors = []);
    addEventListener('error', ({ message }) => heard.push(message));
    addEventListener('unhandledrejection', ({ reason }) => heard.push(String(reason)));
    addEventListener('securitypolicyviolation', (event) => heard.push(event.violatedDirective));
  }
  return page.heardErrors.splice(0);
}

async function send<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`${method} ${url}: ${JSON.stringify(value)}`);
  return value;
}

async function start(): Promise<Driver> {
  const errors: string[] = [];
  const { url, stop } = await startWebKitDriver();
  const { sessionId } = await send<{ sessionId: string }>('POST', `${url}/session`, {
    capabilities: {},
  }).catch(async (error: unknown) => {
    await stop();
    throw error;
  });

  const session = `${url}/session/${sessionId}`;
  const post = <Value = void>(path: string, body = {}) => send<Value>('POST', session + path, body);
  const run = <Value>(expression: string) =>
    post<Value>('/execute/sync', { script: `return ${expression}`, args: [] });
  const hearErrors = async () => errors.push(...(await run<string[]>(`(${takeErrorsInPage})()`)));
  const act = (type: string, actions: object[], id = type) =>
    post('/actions', { actions: [{ type, id, actions }] });
  const type = (text: string) =>
    act(
      'key',
      [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
    );

  return {
    takeErrors: () => hearErrors().then(() => errors.splice(0)),
    async replaceTab() {
      const { handle } = await post<{ handle: string }>('/window/new', { type: 'tab' });
      await send('DELETE', `${session}/window`);
      await post('/window', { handle });
    },
    resize: (width, height) => post('/window/rect', { width, height }),
    goto: (url) => post('/url', { url }),
    back: () => post('/back'),
    reload: () => post('/refresh'),
    evaluate: (expression) => hearErrors().then(() => run(expression)),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    // WebKit takes a wheel's last turn off its next, so each turn has a wheel of its own.
    wheel: (x, y, deltaY) =>
      act('wheel', [{ type: 'scroll', x, y, deltaX: 0, deltaY }], randomUUID()),
    type,
    press: (key) => type(KEYS[key]),
    async attach(expression, text) {
      const [id] = Object.values(await run<Record<string, string>>(expression));
      await post(`/element/${id}/value`, { text });
    },
    close: () => send<undefined>('DELETE', session).finally(stop),
  };
}

/** WebKitGTK, over W3C WebDriver. It is Safari's engine, but it is not Safari. */
export const webkit: Engine = {
  missing: onPath('WebKitWebDriver') && onPath('Xvfb') ? undefined : 'webkit2gtk-driver and xvfb',
  start,
};
