import { after, all, on } from './dom';
import { navigationType, painted } from './load';

const FONT_PATIENCE_MS = 1000;

/**
 * theme.css leaves the lower bands undrawn, so that first paint and the heading font's arrival lay
 * out only the top of the page. This draws the rest, a band a frame, so that no tap has to wait.
 */
export async function drawBands(): Promise<void> {
  const { dataset } = document.documentElement;
  const finish = (): void => void (dataset.drawn = '');
  // To open part of the way down, at an anchor or on a return, takes every band's true height.
  if (location.hash || navigationType() !== 'navigate') finish();
  on('click', 'a[href*="#"]', finish);

  await painted;
  // A font that stalls holds nothing up for long.
  await Promise.race([document.fonts.ready, after(FONT_PATIENCE_MS)]);
  for (const band of all('#main > :nth-child(n + 2), body > footer')) {
    if ('drawn' in dataset) break;
    band.dataset.reached = '';
    await new Promise(requestAnimationFrame);
  }
  finish();
}
