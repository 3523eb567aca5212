import { REMINDERS_PATH } from '../features';

/** Every address from here down carries someone's key, so none is cached, counted or referred to. */
export const PRIVATE_PATH = `${REMINDERS_PATH}/my`;

const PRIVATE = new RegExp(`^${PRIVATE_PATH}(?:[/?#]|$)`, 'i');

/** It takes a path with or without its query. */
export const isPrivatePath = (path: string): boolean => PRIVATE.test(path);

/** What a key opens. None can be worked out from another. */
const KEY_PATHS = {
  manage: PRIVATE_PATH,
  confirm: `${PRIVATE_PATH}/confirm`,
  stop: `${PRIVATE_PATH}/stop`,
  feed: `${PRIVATE_PATH}/feed.ics`,
} as const;

export type Purpose = keyof typeof KEY_PATHS;

/** The key is in the query, which neither the site nor its proxy logs. */
export const keyedPath = (purpose: Purpose, key: string): string =>
  `${KEY_PATHS[purpose]}?key=${key}`;
