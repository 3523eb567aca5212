import type { Service } from '../../schemas/sanity-types';
import { picture } from '../kit/assets';
import type { Seed } from '../kit/document';
import { markdown } from '../kit/markdown';
import { point } from '../kit/parts';

export const esgSections: Seed<Service>['sections'] = [
  {
    _type: 'split',
    eyebrow: 'Natural resource depletion',
    heading: 'ESG Commitment: Building a Sustainable Future',
    body: markdown(`
      A falling water table or a dearer fuel is a business risk before it is a line in a report.
      We begin with what your sites take from their surroundings, because that is where a saving
      helps both the firm and its neighbours.
    `),
    points: [
      point(
        'droplets',
        'Water',
        'What you draw, from which source, and how much goes back or is reused.',
      ),
      point(
        'sun',
        'Energy',
        'Fuel and power for each unit of output, and the share that is renewable.',
      ),
      point('recycle', 'Materials', 'What leaves as waste, and how much of it is recovered.'),
    ],
    image: picture('farmland.jpg'),
    pictureFirst: true,
  },
  {
    _type: 'reasons',
    eyebrow: 'Environmental, social, governance',
    heading: 'What a report has to show',
    text: 'For each subject we name the figure, the person who owns it and the record that proves it.',
    points: [
      point(
        'wind',
        'Emissions',
        'Greenhouse gases from the fuel that you burn and the power that you buy.',
      ),
      point(
        'waves',
        'Water and waste',
        'Withdrawal, discharge and disposal, in agreement with your returns to the Board.',
      ),
      point(
        'shield-check',
        'Health and safety',
        'Injuries, training and the steps taken after each incident.',
      ),
      point(
        'users',
        'People',
        'Who works for you, on what terms, and how their grievances are heard.',
      ),
      point(
        'truck',
        'Suppliers',
        'Where your inputs come from, and what you ask of those who supply them.',
      ),
      point(
        'landmark',
        'Oversight',
        'Which directors answer for these subjects, and under which policies.',
      ),
    ],
  },
  {
    _type: 'steps',
    eyebrow: 'BRSR Core',
    heading: 'When outside assessment or assurance began',
    steps: [
      { _type: 'step', title: 'From 2023-24', text: 'The top 150 listed companies.' },
      { _type: 'step', title: 'From 2024-25', text: 'The top 250 listed companies.' },
      { _type: 'step', title: 'From 2025-26', text: 'The top 500 listed companies.' },
      { _type: 'step', title: 'From 2026-27', text: 'All of the top 1,000.' },
    ],
  },
  {
    _type: 'banner',
    heading: 'Integrate Sustainability into the core of your business',
    image: picture('ridges.jpg'),
  },
];
