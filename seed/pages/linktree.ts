import type { Page } from '../../schemas/sanity-types';
import type { Seed } from '../kit/document';
import { page } from '../kit/page';
import { link } from '../kit/parts';

export const linktree: Seed<Page> = page('linktree', {
  title: 'Links',
  description: 'Our services, the compliance check, the filing calendar and ways to reach us.',
  standalone: true,
  sections: [
    {
      _type: 'linkList',
      heading: '{name}',
      text: 'Your Trusted Partner in Environmental Compliance and Sustainable Solutions',
      callLabel: 'Talk to a consultant',
      links: [
        link('Visit our website', '/'),
        link('Our services', '/services'),
        link('Check what applies to you', '/compliance-check'),
        link('Filing calendar', '/compliance-calendar'),
        link('Insights', '/insights'),
        link('Projects', '/projects'),
        link('Career', '/about/career'),
        link('Received a notice?', '/received-a-notice'),
        link('Ask for a call back', '/call-back'),
        link('Send an enquiry', '/contact'),
      ],
    },
  ],
});
