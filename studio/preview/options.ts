import { defineLocations, type PresentationPluginOptions } from 'sanity/presentation';
import { ADDRESSED_TYPES, addressOf, pathOf } from '../../domain/addresses/addresses';
import { FEATURE_PATHS } from '../../domain/features';
import { HOME_PAGE_ID } from '../../domain/addresses/paths';

const HOME = { locations: [{ title: 'Home page', href: '/' }] };

function ownPage(type: string): ReturnType<typeof defineLocations<'title' | 'slug'>> {
  return defineLocations({
    select: { title: 'title', slug: 'slug' },
    resolve: (document) => {
      const href = addressOf({ _type: type, slug: document?.slug });
      return { locations: href ? [{ title: String(document?.title ?? href), href }] : [] };
    },
  });
}

/** The Presentation tool: which page shows a document, and which document a page opens. */
export const previewOptions: PresentationPluginOptions = {
  previewUrl: {
    initial: '/',
    // A link to share would not work: drafts are shown only with a staff sign-in.
    previewMode: { enable: '/preview/enable', shareAccess: false },
  },
  resolve: {
    locations: {
      ...Object.fromEntries(ADDRESSED_TYPES.map((type) => [type, ownPage(type)])),
      testimonial: HOME,
      counter: HOME,
      navigation: HOME,
      siteSettings: HOME,
      serviceGroup: { locations: [{ title: 'Services', href: '/services' }] },
    },
    mainDocuments: [
      { route: '/', filter: '_id == $id', params: { id: HOME_PAGE_ID } },
      { route: Object.values(FEATURE_PATHS), type: 'featurePages' },
      ...ADDRESSED_TYPES.filter((type) => type !== 'page').map((type) => ({
        route: pathOf(type, ':slug'),
        filter: `_type == "${type}" && slug.current == $slug`,
      })),
      {
        route: '/:path(.*)',
        filter: '_type == "page" && slug.current == $slug',
        params: ({ path }) => ({ slug: path.slice(1) }),
      },
    ],
  },
};
