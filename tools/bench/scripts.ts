import { brotliCompressSync } from 'node:zlib';
import puppeteer, { type HTTPResponse } from 'puppeteer-core';
import { inNewChromium } from './audit';
import { PAGES, withSites, type Comparison } from './comparison';
import type { Figure } from './figure';

/** Lighthouse's phone. */
const PHONE = { width: 412, height: 823, deviceScaleFactor: 1.75, isMobile: true, hasTouch: true };
const FORM = 'form[method=post]';

/** Moves each form five screens down, which shows what the page loads without one near. */
const MOVE_FORMS_AWAY = `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('section:has(${FORM}), ${FORM} { margin-top: 500vh !important }');
  document.adoptedStyleSheets = [sheet];
}`;

interface Load {
  scripts: { name: string; bytes: number }[];
  /** From the top of the page to its first form, in pixels. */
  formAt: number | undefined;
}

const brotliBytes = (source: string) => (source ? brotliCompressSync(source).length : 0);

/** Every script that a phone has been given by the time that the page is at rest, untouched. */
function load(url: string, preparation = ''): Promise<Load> {
  return inNewChromium(async (port) => {
    const browser = await puppeteer.connect({ browserURL: `http://127.0.0.1:${port}` });
    const page = await browser.newPage();
    await page.setViewport(PHONE);
    await page.evaluateOnNewDocument(preparation);
    const files: HTTPResponse[] = [];
    page.on('response', (response) => {
      if (response.headers()['content-type']?.includes('javascript')) files.push(response);
    });
    await page.goto(url);
    // The video may hold one connection open.
    await page.waitForNetworkIdle({ idleTime: 3000, concurrency: 1 });

    const { inline, formAt } = await page.evaluate(
      (form) => ({
        inline: [...document.querySelectorAll('script:not([src], [type="application/ld+json"])')]
          .map((script) => script.textContent)
          .join(''),
        formAt: document.querySelector(form)?.getBoundingClientRect().top,
      }),
      FORM,
    );
    const scripts = [{ name: 'inline', bytes: brotliBytes(inline) }];
    for (const file of files) {
      const source = await (await fetch(file.url())).text();
      scripts.push({ name: new URL(file.url()).pathname, bytes: brotliBytes(source) });
    }
    await browser.disconnect();
    return { scripts, formAt };
  });
}

function figureOf(name: string, { scripts }: Load): Figure {
  return {
    name,
    value: scripts.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
    unit: 'KB',
    notes: scripts.map((script) => `${script.bytes} B: ${script.name}`),
  };
}

export function benchScripts(_rounds: number, { pages }: Comparison): AsyncGenerator<Figure> {
  return withSites(async function* (start) {
    const { url } = await start('.');
    for (const path of pages.map((page) => PAGES[page])) {
      let loaded = await load(url + path);
      const { formAt = Infinity } = loaded;
      if (formAt < 2 * PHONE.height) {
        const where = `its form ${Math.round(formAt)} px down a screen of ${PHONE.height}`;
        yield figureOf(`${path} script on arrival, with ${where}`, loaded);
        loaded = await load(url + path, MOVE_FORMS_AWAY);
      }
      yield { ...figureOf(`${path} script until a form is near`, loaded), atMost: 20 };
    }
  });
}
