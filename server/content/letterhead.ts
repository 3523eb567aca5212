import { setTimeout as sleep } from 'node:timers/promises';
import { paletteOf } from '../../domain/firm/shades';
import { SECOND } from '../../domain/time/clock';
import { PLAIN_LETTERHEAD, type FindLetterhead } from '../mail/letterhead';
import { letterheadQuery } from './settings-queries';
import type { ContentSource } from './source';

/** The name and colours in Settings, or the last that were read if the dataset is slow or away. */
export function letterheadFrom(
  content: Pick<ContentSource, 'fetch'>,
  patience = SECOND,
): FindLetterhead {
  let known = PLAIN_LETTERHEAD;
  async function read(): Promise<void> {
    const settings = await content.fetch(letterheadQuery);
    const name = typeof settings?.name === 'string' ? settings.name : '';
    known = { name, palette: paletteOf(settings ?? {}) };
  }
  return async () => {
    await Promise.race([read().catch(() => {}), sleep(patience, undefined, { ref: false })]);
    return known;
  };
}
