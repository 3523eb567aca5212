import type { FeaturePages } from '../schemas/sanity-types';
import { picture } from './kit/assets';
import type { Seed } from './kit/document';
import { point } from './kit/parts';

export const featurePages: Seed<FeaturePages> = {
  _id: 'featurePages',
  _type: 'featurePages',
  checker: {
    eyebrow: 'Compliance check',
    heading: 'What does your site need, and by when?',
    text: 'Tell us what you make or do, and where. See your pollution category, your Board, and which consents, clearances and returns apply, with what to do first. There is no sign-up.',
    image: picture('factory.jpg'),
    points: [
      point(
        'file-text',
        'Start with what you know',
        'Your trade and your state are enough for a first result. Your built-up area and daily water use sharpen it.',
      ),
      point(
        'compass',
        '‘Not sure’ is an answer',
        'Where it leaves something open, we say so, and show which question would settle it.',
      ),
      point(
        'calendar-check',
        'Take the result with you',
        'Print it, send its link to a colleague, or put your own filing dates in your calendar.',
      ),
    ],
    resultHeading: 'What your answers indicate',
    disclaimer:
      'This is guidance, not legal advice. It covers the main national rules, and few of the states’ own. Your state, and the conditions in your own consent or clearance, may ask for more, such as a bank guarantee. Rules change and dates are often extended, so check with the authority before you act.',
  },
  calendar: {
    eyebrow: 'Filing calendar',
    heading: 'The year’s environmental returns, date by date',
    text: 'The national returns and reports that fall due in the next twelve months, with the days left to each.',
    disclaimer:
      'These are national dates, counted in Indian time. We found no rule that moves a deadline which falls on a weekend. Regulators often extend a date for one year, so check their notices. Your state or your consent may add other dates.',
  },
  insights: {
    eyebrow: 'Insights',
    heading: 'The rules, in plain words',
    text: 'What has changed, who it affects and what to do about it, with links to the regulators.',
    disclaimer:
      'General guidance on national rules as they stood on the date shown. It is not legal advice, and your state may differ.',
  },
  projects: {
    eyebrow: 'Projects',
    heading: 'From the first site visit to the final approval',
    text: 'How a piece of work runs: the problem, what was done and where it ended.',
  },
  search: {
    eyebrow: 'Search',
    heading: 'What are you looking for?',
    text: 'Search our services, the rules and our articles. Short forms such as CTO, ETP and EPR work too.',
  },
};
