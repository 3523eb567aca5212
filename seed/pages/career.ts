import type { Page } from '../../schemas/sanity-types';
import { picture } from '../kit/assets';
import type { Seed } from '../kit/document';
import { page } from '../kit/page';
import { point, questions } from '../kit/parts';

export const career: Seed<Page> = page('about/career', {
  title: 'Career',
  description:
    'Work in environmental compliance, testing and treatment. See our openings and apply.',
  sections: [
    {
      _type: 'pageHeader',
      eyebrow: 'Career',
      heading: 'Work that shows in the water and the air',
      text: 'Our work moves between the plant, the laboratory and the Board’s office. It suits people who like to get a figure right.',
      image: picture('laboratory-bench.jpg'),
    },
    {
      _type: 'openings',
      eyebrow: 'Join us',
      heading: 'Current openings',
      text: 'Each post has its own page, with the closing date and a form for your CV.',
      emptyText: 'We have no openings just now. New posts appear here as they open.',
    },
    {
      _type: 'reasons',
      eyebrow: 'The work',
      heading: 'Where you could fit',
      points: [
        point(
          'stamp',
          'Approvals and liaison',
          'Read the rule, build the file, and see it through inspection to an order.',
        ),
        point(
          'flask-conical',
          'Sampling and analysis',
          'Collect and test water, air and soil, and take noise readings on site.',
        ),
        point(
          'wrench',
          'Treatment engineering',
          'Design and commission plants for effluent, sewage and water.',
        ),
        point(
          'chart-line',
          'Returns and ESG',
          'Turn a year of bills and registers into reports that can be checked.',
        ),
      ],
    },
    {
      _type: 'questions',
      eyebrow: 'Applying',
      heading: 'Before you apply',
      questions: questions({
        'How do I apply?':
          'Open the post that interests you and send your CV through its form, as a PDF or Word file of up to 5 MB. You must be 18 or older.',
        'What should my CV say?':
          'What you studied, and the applications, tests or plants that you have worked on yourself. Please leave out your Aadhaar number, PAN, date of birth and photograph.',
        'Who will see it?':
          'Only our staff, after signing in. The [Privacy Policy](/terms/privacy) says how long we keep it.',
        'No opening suits me. Can I still write?':
          'Yes. [Send us a message](/contact) about the work that you would like to do.',
      }),
    },
  ],
});
