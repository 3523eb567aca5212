import type { Page } from '../../schemas/sanity-types';
import type { Seed } from '../kit/document';
import { page } from '../kit/page';
import { link, questions } from '../kit/parts';
import { connectWithUs } from './shared';

export const contact: Seed<Page> = page('contact', {
  title: 'Contact us',
  description:
    'Call, write or send an enquiry about consents, clearances, returns, EPR, testing or treatment plants.',
  sections: [
    {
      _type: 'pageHeader',
      eyebrow: 'Contact us',
      heading: 'Talk to a consultant',
      text: 'If a notice has arrived or a date is close, please call. For anything else, the form is enough.',
      button: link('Ask for a call back', '/call-back'),
    },
    connectWithUs,
    { _type: 'offices', eyebrow: 'Visit us', heading: 'Our offices' },
    {
      _type: 'mapSection',
      eyebrow: 'Map',
      heading: 'How to find us',
      text: 'A city stands in here, until the firm’s own address is typed.',
      address: 'Nagpur, Maharashtra',
      sample: true,
    },
    {
      _type: 'questions',
      eyebrow: 'Before you write',
      heading: 'What helps us to answer',
      questions: questions({
        'What should I put in my message?':
          'What you make or build, the state that it is in, the approvals that you hold, and any date that you are working to.',
        'I do not know which service I need.':
          'Describe the site and leave that to us. You can also look through [our services](/services): each page begins with who needs it.',
        'We have received a notice from the Board.':
          'Please call, and [send us a copy](/received-a-notice) so that we can read it first.',
        'What happens next?':
          'We call or write to understand the site. Then we send a proposal that sets out the work, the papers needed and our fee.',
      }),
    },
  ],
});
