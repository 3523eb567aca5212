import type { Page } from '../../schemas/sanity-types';
import type { Seed } from '../kit/document';
import { markdown } from '../kit/markdown';
import { page } from '../kit/page';

export const conditions: Seed<Page> = page('terms/terms', {
  title: 'Terms & Conditions',
  description: 'How far you can rely on this website, and how you may use it.',
  sections: [
    {
      _type: 'pageHeader',
      eyebrow: 'Legal',
      heading: 'Terms & Conditions',
      text: 'These terms cover your use of this website. Work that we do for you has its own written terms.',
    },
    {
      _type: 'prose',
      body: markdown(`
        ## Guidance, not advice

        {name} publishes this website. Its pages and tools
        give general guidance on national rules. They are not legal advice, and nothing here
        certifies that a site complies with the law.

        Rules change, dates are extended, and states add their own forms and fees. Before you act,
        check the current notification and the conditions of your own permits.

        ## Enquiries and engagements

        Sending an enquiry does not engage us, and does not stop any time limit from running. An
        engagement begins when we both agree its scope and fee in writing.

        We are a private consultancy, not a government body. Consents, clearances and ratings are
        decided by the authority concerned, and we cannot promise its decision or its timing.

        ## Using this website

        You may read, print and share these pages for your own business. Please ask before you
        republish them. You must not:

        - send false details, or another person's details without their permission;
        - send advertising or harmful files through our forms;
        - try to reach the parts of the website that are kept for staff.

        ## Samples and links

        Anything labelled as a sample is an illustration, and describes no real client, award or
        event. We link to regulators and other websites for your convenience, and do not control them.

        ## Our responsibility

        We take care over what we publish, but cannot promise that it is complete, current or always
        available. So far as the law allows, we are not liable for a loss that comes from relying on
        this website alone.

        ## Law and changes

        The law of India governs these terms. When we change them, we publish the new text here.
        Our [Privacy Policy](/terms/privacy) covers your personal data. For any question,
        [contact us](/contact).
      `),
    },
  ],
});
