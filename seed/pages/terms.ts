import type { Page } from '../../schemas/sanity-types';
import { picture } from '../kit/assets';
import type { Seed } from '../kit/document';
import { page } from '../kit/page';

export const terms: Seed<Page> = page('terms', {
  title: 'Terms and policies',
  description: 'The terms for using this website, and how we treat the details that you send us.',
  sections: [
    {
      _type: 'pageHeader',
      eyebrow: 'Legal',
      heading: 'Terms and policies',
      text: 'The terms for using this website, and how we treat the details that you send us.',
    },
    {
      _type: 'pictureCards',
      heading: 'What would you like to read?',
      cards: [
        {
          _type: 'card',
          title: 'Privacy Policy',
          subtitle: 'What we collect, why, for how long, and how to have it erased.',
          image: picture('farmland.jpg'),
          href: '/terms/privacy',
        },
        {
          _type: 'card',
          title: 'Terms & Conditions',
          subtitle: 'How far you can rely on this website, and how you may use it.',
          image: picture('ridges.jpg'),
          href: '/terms/terms',
        },
        {
          _type: 'card',
          title: 'Ask us',
          subtitle: 'Put a question about either, or make a request about your data.',
          image: picture('river-sampling.jpg'),
          href: '/contact',
        },
      ],
    },
  ],
});
