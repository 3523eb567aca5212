import type { Page } from '../../schemas/sanity-types';
import { file, imageFile, picture } from '../kit/assets';
import type { Seed } from '../kit/document';
import { markdown } from '../kit/markdown';
import { page } from '../kit/page';
import { link, point } from '../kit/parts';
import { connectWithUs } from './shared';

export const about: Seed<Page> = page('about', {
  title: 'About us',
  description:
    'An environmental consultancy with over 13 years in Pollution Control Board liaison, regulatory compliance and sustainability.',
  sections: [
    {
      _type: 'pageHeader',
      eyebrow: 'About us',
      heading: 'Pollution Control Board liaison, from first form to final consent',
      text: 'We help factories and building projects to obtain their environmental approvals, and to stay within them.',
      image: picture('river-sampling.jpg'),
    },
    {
      _type: 'split',
      eyebrow: 'Who we are',
      heading: '{name}',
      body: markdown(`
        We are a trusted leader in environmental consultancy, with over 13 years of expertise in
        regulatory compliance, sustainability and environmental management.

        Our speciality is end-to-end liaison with the Pollution Control Board. That means preparing
        the application, filing it, attending the inspection and answering each query until there
        is a decision. It also means the returns, tests and treatment plants that the decision asks for.
      `),
      button: link('See our services', '/services'),
      image: picture('treatment-plant.jpg'),
      pictureFirst: true,
    },
    { _type: 'counters' },
    {
      _type: 'split',
      eyebrow: 'Who we work for',
      heading: 'Industry and real estate',
      body: markdown('The rules meet each kind of client at a different stage.'),
      points: [
        point(
          'factory',
          'Factories',
          'Consents, waste authorizations, monitoring and the returns that fall due each year.',
        ),
        point(
          'building-2',
          'Developers',
          'Clearance before construction, sewage treatment, groundwater and half-yearly reports.',
        ),
        point(
          'package',
          'Brands and importers',
          'EPR registration, targets and returns for plastic, e-waste and tyres.',
        ),
      ],
      image: picture('township.jpg'),
    },
    {
      _type: 'logos',
      heading: 'Some of those we work for',
      logos: ['Textiles', 'Pharma', 'Foundry', 'Builders', 'Foods', 'Paper'].map((trade) => ({
        _type: 'logo',
        title: `${trade} client`,
        ...imageFile(`client-${trade.toLowerCase()}.png`),
        sample: true,
      })),
    },
    { _type: 'people', eyebrow: 'Our people', heading: 'Who will work on your file' },
    {
      _type: 'filmSection',
      eyebrow: 'Film',
      heading: 'A look at our work',
      text: 'Ten seconds of our own artwork, without sound, where a film about the firm will go.',
      video: file('hero.mp4'),
      image: picture('hero.jpg'),
      sample: true,
    },
    {
      _type: 'reasons',
      eyebrow: 'Our approach',
      heading: 'What you can expect of us',
      points: [
        point(
          'compass',
          'A plain answer',
          'We say what applies, what does not, and where the rule is unsettled.',
        ),
        point(
          'file-text',
          'Figures with a source',
          'What we file comes from your meters, registers and test reports.',
        ),
        point(
          'calendar-check',
          'Dates in view',
          'With each approval you get its conditions and the next date to act.',
        ),
        point(
          'scale',
          'No promised outcomes',
          'The authority decides. Our part is a complete file and a prompt reply.',
        ),
      ],
    },
    connectWithUs,
  ],
});
