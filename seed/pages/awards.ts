import type { Page } from '../../schemas/sanity-types';
import { picture, type PictureName } from '../kit/assets';
import type { Seed } from '../kit/document';
import { markdown } from '../kit/markdown';
import { page } from '../kit/page';
import { link, point } from '../kit/parts';

const photograph = (name: PictureName, title: string) =>
  ({ ...picture(name), _type: 'photograph', title, sample: true }) as const;

export const awards: Seed<Page> = page('about/founder', {
  title: 'Awards and Sustainability',
  description:
    'Recognition for our work, and what sustainability means in the advice that we give.',
  sections: [
    {
      _type: 'pageHeader',
      eyebrow: 'About us',
      heading: 'Awards and Sustainability',
      text: 'Recognition for our work, and the thinking that lies behind it.',
      image: picture('farmland.jpg'),
    },
    {
      _type: 'pictureCards',
      eyebrow: 'Recognition',
      heading: 'Awards',
      // None of these was given. The site labels them as samples until staff enter real ones.
      cards: [
        {
          _type: 'card',
          title: 'Award for water reuse',
          subtitle:
            'Example Industry Association, for a treatment plant that returns its water to the process.',
          image: picture('treatment-plant.jpg'),
          sample: true,
        },
        {
          _type: 'card',
          title: 'Award for responsible recycling',
          subtitle: 'Example Chamber of Commerce, for helping producers to meet their EPR targets.',
          image: picture('recycling-yard.jpg'),
          sample: true,
        },
        {
          _type: 'card',
          title: 'Award for sustainable building',
          subtitle: 'Example Builders’ Forum, for the environmental planning of a township.',
          image: picture('township.jpg'),
          sample: true,
        },
      ],
    },
    {
      _type: 'accreditations',
      eyebrow: 'Credentials',
      heading: 'Accreditations',
      text: 'Each has its number and its date, so that you can check it with the body that gave it.',
    },
    {
      _type: 'gallery',
      eyebrow: 'Gallery',
      heading: 'On site and in the laboratory',
      photographs: [
        photograph('river-sampling.jpg', 'Sampling a river below an outfall'),
        photograph('laboratory-bench.jpg', 'The day’s samples on the bench'),
        photograph('factory.jpg', 'A factory and its green belt'),
        photograph('solar-roof.jpg', 'Solar panels on a works roof'),
        photograph('farmland.jpg', 'Fields around a recharge pond'),
      ],
    },
    {
      _type: 'split',
      eyebrow: 'Sustainability',
      heading: 'Compliance is where it starts',
      body: markdown(`
        A consent sets the most that a site may release. The figures gathered to meet it also show
        where water, fuel and material are being lost, and we use them for both purposes.
      `),
      points: [
        point(
          'target',
          'Prevent first',
          'Waste that is never made needs no treatment, storage or transport.',
        ),
        point(
          'recycle',
          'Then reuse',
          'Treated water and sorted material are worth more on site than off it.',
        ),
        point(
          'chart-line',
          'Measure the result',
          'A saving counts when a meter or a test report shows it.',
        ),
      ],
      button: link('Our ESG service', '/services/esg'),
      image: picture('solar-roof.jpg'),
    },
    {
      _type: 'banner',
      heading: 'Integrate Sustainability into the core of your business',
      button: link('Contact us now', '/contact'),
      image: picture('ridges.jpg'),
    },
  ],
});
