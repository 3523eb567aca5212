import type { StudioSettings } from '../server/http/studio-settings';

/** The server writes these into the page, so one build serves every dataset. */
export const settings = JSON.parse(
  document.getElementById('studio-settings')?.textContent ?? '',
) as StudioSettings;

export const API_VERSION = '2025-02-19';
