import type { Page } from '../../schemas/sanity-types';
import type { Seed } from '../kit/document';
import { page } from '../kit/page';

export const notFound: Seed<Page> = page('not-found', {
  title: 'Page not found',
  sections: [{ _type: 'pageHeader', heading: 'error works!' }],
});
