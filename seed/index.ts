import { counters } from './counters';
import { withKeys, type SeedDocument } from './kit/document';
import { navigation } from './navigation';
import { openings } from './openings';
import { pages } from './pages';
import { services } from './services';
import { settings } from './settings';
import { testimonials } from './testimonials';

/**
 * The starting content, in Sanity's import format, with its files in seed/assets.
 * A dataset remembers the ids that it was given, so never rename one.
 */
export const seedDocuments: SeedDocument[] = withKeys([
  // The two documents of which there is exactly one.
  settings,
  navigation,
  // One line a topic.
  ...pages,
  ...services,
  ...testimonials,
  ...counters,
  ...openings,
]);
