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

/** The switches as stored. One that was never set is on. */
export type FeatureSwitches = Partial<Record<Feature, boolean | null>>;

/** Whether a path, with or without its query, belongs to a feature that is switched off. */
export function isSwitchedOff(href: string, switches: FeatureSwitches | null | undefined): boolean {
  const root = /^\/[^/?#.]*/.exec(href.toLowerCase())?.[0];
  return Object.entries(FEATURE_PATHS).some(
    ([feature, path]) => path === root && switches?.[feature as Feature] === false,
  );
}
