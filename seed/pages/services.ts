import type { Page } from '../../schemas/sanity-types';
import { picture } from '../kit/assets';
import type { Seed } from '../kit/document';
import { page } from '../kit/page';
import { link } from '../kit/parts';
import { connectWithUs } from './shared';

export const servicesPage: Seed<Page> = page('services', {
  title: 'Services',
  description:
    'Consents, environmental clearance, returns, EPR, treatment plants, laboratory testing and ESG, for industry and real estate.',
  sections: [
    {
      _type: 'pageHeader',
      eyebrow: 'Services',
      heading: 'From the first approval to every return after it',
      text: 'Each page says who needs the service, what we do and which papers to keep ready.',
      button: link('Check what applies to you', '/compliance-check'),
      image: picture('factory.jpg'),
    },
    { _type: 'serviceList', eyebrow: 'What we do', heading: 'Our Services' },
    { _type: 'downloads', eyebrow: 'Downloads', heading: 'Papers to keep at hand' },
    {
      _type: 'latestArticles',
      eyebrow: 'Insights',
      heading: 'The rules, explained',
      allLabel: 'All articles',
    },
    connectWithUs,
  ],
});
