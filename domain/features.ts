/** The parts of the site that Settings can switch off, and the path that each lives under. */
export const FEATURE_PATHS = {
  checker: '/compliance-check',
  calendar: '/compliance-calendar',
  insights: '/insights',
  projects: '/projects',
  search: '/search',
} as const;

export type Feature = keyof typeof FEATURE_PATHS;

/** Each feature's name on browser tabs and in breadcrumbs, and its heading when staff gave none. */
export const FEATURE_NAMES: Record<Feature, string> = {
  checker: 'Compliance check',
  calendar: 'Filing calendar',
  insights: 'Insights',
  projects: 'Projects',
  search: 'Search',
};

/** The checker's steps, each of which has an address below the checker's own. */
export const STEP_SLUGS = [
  'trade',
  'variant',
  'state',
  'site',
  'business',
  'listing',
  'area',
  'clearance',
  'water',
  'water-use',
  'waste',
  'products',
  'packaging',
] as const;

/** The switches as stored. One that was never set is on, except that for reminders. */
export type FeatureSwitches = Partial<Record<Feature | 'reminders', boolean | null>>;

export const REMINDERS_PATH = `${FEATURE_PATHS.calendar}/reminders`;
export const REMINDERS_NAME = 'Reminders';

/** Reminders keep personal data, so a site that has never chosen them has none. They go with the calendar. */
export const hasReminders = (switches: FeatureSwitches | null | undefined): boolean =>
  switches?.reminders === true && switches.calendar !== false;

/** Whether a path, with or without its query, belongs to a feature that is switched off. */
export function isSwitchedOff(href: string, switches: FeatureSwitches | null | undefined): boolean {
  const [, root, below] = /^(\/[^/?#.]*)(\/[^/?#.]*)?/.exec(href.toLowerCase()) ?? [];
  if (`${root}${below}` === REMINDERS_PATH) return !hasReminders(switches);
  return Object.entries(FEATURE_PATHS).some(
    ([feature, path]) => path === root && switches?.[feature as Feature] === false,
  );
}
