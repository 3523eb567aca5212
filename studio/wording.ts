import { defineLocaleResourceBundle, type LocaleResourceBundle } from 'sanity';

function bundle(namespace: string, resources: Record<string, string>): LocaleResourceBundle {
  return defineLocaleResourceBundle({ locale: 'en-US', namespace, resources });
}

/** Plain words for the few of the Studio's own that staff would stumble on. */
export const wording: LocaleResourceBundle[] = [
  bundle('validation', {
    'slug.not-unique': 'Another page already has this address.',
    'slug.missing-current': 'Type an address, or press Generate.',
  }),
  bundle('structure', {
    'panes.document-operation-results.operation-error': 'That could not be done',
    'panes.document-operation-results.error.summary.title': 'See why',
  }),
  bundle('studio', {
    'asset-sources.common.uploader.upload-failed.description': 'Nothing was changed.',
    'presence.no-one-else-description': 'Others appear here while they have the Studio open.',
  }),
];
