import type { CustomForm, Page } from '../../schemas/sanity-types';
import type { Seed } from '../kit/document';
import { page } from '../kit/page';
import { link, questions } from '../kit/parts';
import { serviceReference } from '../kit/service';

type FormQuestion = NonNullable<Seed<CustomForm>['questions']>[number];

function ask(
  kind: FormQuestion['kind'],
  label: string,
  more?: Partial<FormQuestion>,
): FormQuestion {
  return { _type: 'formQuestion', kind, label, required: false, ...more };
}

export const notice: Seed<Page> = page('received-a-notice', {
  title: 'Received a notice?',
  description:
    'A show-cause notice, closure direction or letter from the Pollution Control Board: send us a copy, and a consultant will go through it with you.',
  sections: [
    {
      _type: 'pageHeader',
      eyebrow: 'Notices from the Board',
      heading: 'Received a notice?',
      text: 'Send us a copy, and a consultant will go through it with you. If it tells you to stop work, or its date is close, please call as well.',
      button: link('Send us the notice', '#form-notice'),
    },
    {
      _type: 'customForm',
      eyebrow: 'Send it to us',
      heading: 'Tell us what has arrived',
      text: 'Photographs from your phone will do. Skip any optional question that you cannot answer.',
      title: 'Notice received',
      asksCity: true,
      service: serviceReference('environmental-consultancy'),
      questions: [
        ask('line', 'Name of the company or unit'),
        ask('choice', 'What have you received?', {
          required: true,
          choices: [
            'A show-cause notice',
            'A direction to close or stop work',
            'A refusal of consent',
            'A demand for money or a bank guarantee',
            'An order or notice of the NGT',
            'Something else, or not sure',
          ],
        }),
        ask('date', 'When did it reach you?'),
        ask('number', 'How many days does it give you to reply?'),
        ask('passage', 'Anything else that we should know?', {
          hint: 'Such as an inspection that came before it, or a reply that you have already sent.',
        }),
        ask('file', 'A copy of the notice', { hint: 'Only our staff can open it.' }),
      ],
      buttonLabel: 'Send to a consultant',
      slug: { _type: 'slug', current: 'notice' },
      thanksHeading: 'We have your enquiry',
      thanksText:
        'A consultant will read it and contact you. Writing to us does not extend the time that the notice allows, so please call if its date is close.',
    },
    {
      _type: 'questions',
      eyebrow: 'Meanwhile',
      heading: 'What to do today',
      questions: questions({
        'What should I look for first?':
          'Whether it only asks you to show cause, or already directs you to do something. Then find the time that it allows, and note the day on which it reached you.',
        'How long do I have?':
          'For a reply, go by the notice itself. An appeal against an order or a direction can have as little as 30 days, so speak to your advocate early. See [NGT compliance](/services/ngt-compliance).',
        'Which papers should I gather?':
          'The notice with its envelope or e-mail, your consent, any inspection report, your latest test reports, and earlier letters to and from the Board.',
      }),
    },
  ],
});

export const callBack: Seed<Page> = page('call-back', {
  title: 'Ask for a call back',
  description: 'Leave your name and number, and a consultant will call you.',
  sections: [
    {
      _type: 'pageHeader',
      eyebrow: 'Contact us',
      heading: 'Ask for a call back',
      text: 'Some things are quicker to say than to write. Leave your number, and a consultant will call you.',
    },
    {
      _type: 'customForm',
      heading: 'Where can we reach you?',
      text: 'If you leave only an e-mail address, we will write to fix a time.',
      title: 'Call back',
      questions: [
        ask('ticks', 'When does a call suit you?', { choices: ['Morning', 'Afternoon'] }),
        ask('line', 'What is it about?', { hint: 'A few words, such as “renewing our consent”.' }),
      ],
      buttonLabel: 'Ask for a call',
      slug: { _type: 'slug', current: 'call-back' },
      thanksHeading: 'We have your request',
      thanksText: 'A consultant will be in touch during office hours.',
    },
  ],
});
