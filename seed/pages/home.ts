import { REMINDERS_PATH } from '../../domain/features';
import type { Page } from '../../schemas/sanity-types';
import { file, picture } from '../kit/assets';
import type { Seed } from '../kit/document';
import { markdown } from '../kit/markdown';
import { page } from '../kit/page';
import { link, point } from '../kit/parts';
import { serviceReference } from '../kit/service';
import { connectWithUs } from './shared';

const lookMore = link('Look more', '/services');

export const home: Seed<Page> = page('home', {
  title: 'Environmental compliance and sustainability consultancy',
  sections: [
    {
      _type: 'hero',
      slides: [
        {
          _type: 'slide',
          heading: 'Innovating for a Greener Tomorrow',
          tagline: 'Your Trusted Partner in Environmental Compliance and Sustainable Solutions',
        },
        {
          _type: 'slide',
          heading: 'Consents, clearances and returns',
          tagline: 'Prepared, filed and followed through with your Pollution Control Board',
        },
        {
          _type: 'slide',
          heading: 'Cleaner water, air and soil',
          tagline: 'Treatment plants and laboratory testing for industry and real estate',
        },
      ],
      button: link('Check what applies to you', '/compliance-check'),
      callLabel: 'Talk to a consultant',
      // A phone shows one upright slice of it: the one with the sun and the turbines.
      image: {
        ...picture('hero.jpg'),
        hotspot: { _type: 'sanity.imageHotspot', x: 0.74, y: 0.5, width: 0.4, height: 0.9 },
      },
      video: file('hero.mp4'),
      videoWebm: file('hero.webm'),
      shortcuts: [
        {
          _type: 'shortcut',
          icon: 'file-text',
          label: 'Received a notice?',
          text: 'Send us a photo of it',
          href: '/received-a-notice',
        },
        {
          _type: 'shortcut',
          icon: 'calendar-check',
          label: 'Get reminders',
          text: 'Before a return or a renewal is due',
          href: REMINDERS_PATH,
        },
        {
          _type: 'shortcut',
          icon: 'users',
          label: 'Ask for a call back',
          text: 'Leave your name and number',
          href: '/call-back',
        },
      ],
    },
    {
      _type: 'split',
      eyebrow: 'About us',
      heading: '{name}',
      body: markdown(`
        We are a trusted leader in environmental consultancy, specialising in end-to-end Pollution
        Control Board liaison services, from first form to final consent.

        We bring over 13 years of expertise in regulatory compliance, sustainability and
        environmental management to industrial and real-estate clients.
      `),
      button: link('Find out more', '/about'),
      image: picture('treatment-plant.jpg'),
    },
    {
      _type: 'serviceCards',
      eyebrow: 'What we do',
      heading: 'Our Services',
      services: [
        'consent-management',
        'epr-services',
        'effluent-and-sewage-treatment',
        'annual-returns',
        'laboratory-analysis',
        'specialized-applications',
      ].map(serviceReference),
      callLabel: 'Talk to a consultant',
      button: link('Contact us now', '/contact'),
    },
    {
      _type: 'split',
      eyebrow: 'E-waste',
      heading: 'Make, import or discard electronics? The rules have changed',
      body: markdown(`
        The E-Waste (Management) Rules, 2022 replaced authorization with registration on the Central
        Pollution Control Board's portal, and brought new dates for returns.
      `),
      points: [
        point(
          'cpu',
          'Register before you trade',
          'Manufacturers, producers, refurbishers and recyclers of listed equipment register, unless they are micro enterprises.',
        ),
        point(
          'calendar-check',
          'File every quarter, and every year',
          'Each return is due by the end of the following month. The annual one falls on 30 April.',
        ),
        point(
          'recycle',
          'Hand over old equipment properly',
          'A bulk consumer does not register, but must pass its e-waste to a party that has.',
        ),
      ],
      button: link('See our EPR services', '/services/epr-services'),
      image: picture('recycling-yard.jpg'),
      pictureFirst: true,
    },
    {
      _type: 'counters',
      eyebrow: 'Natural resource depletion',
      heading: 'ESG Commitment: Building a Sustainable Future',
      text: 'Every site draws on water, energy and land that others depend on. We help you measure what you use, use less of it, and report figures that stand up to review.',
      button: link('View More', '/services/esg'),
      image: picture('solar-roof.jpg'),
    },
    {
      _type: 'reasons',
      eyebrow: 'Our strengths',
      heading: 'Why Choose us',
      text: 'An approval is only as sound as the file behind it. We build that file with you, and stay with it until the Board decides.',
      points: [
        point(
          'scale',
          'Regulatory Expertise',
          'We work with the Water Act, the Air Act and the waste rules every day, and know what a Board looks for in a file.',
        ),
        point(
          'layers',
          'Comprehensive Solutions',
          'Consents, returns, testing and treatment plants come from one firm, so the figures agree everywhere.',
        ),
        point(
          'badge-check',
          'Proven Track Record',
          'More than 100 projects completed, for clients in industry and real estate.',
        ),
        point(
          'handshake',
          'Client-Centric Approach',
          'We start from your site and your schedule, and tell you plainly what applies and what does not.',
        ),
        point(
          'sprout',
          'Sustainable Innovation',
          'We look for water to reuse and waste to recover before we propose more equipment.',
        ),
        point(
          'award',
          'Commitment to Excellence',
          'We check each figure against its record, and follow each application through to a decision.',
        ),
      ],
    },
    {
      _type: 'banner',
      heading: 'Integrate Sustainability into the core of your business',
      image: picture('ridges.jpg'),
    },
    {
      _type: 'steps',
      eyebrow: 'Four steps',
      heading: 'How we work',
      steps: [
        {
          _type: 'step',
          title: 'Initial Inquiry',
          text: 'Tell us what you make or build, where, and which approvals you already hold.',
          button: lookMore,
        },
        {
          _type: 'step',
          title: 'Solution Proposal',
          text: 'We set out what applies, the papers needed, the time it should take and our fee.',
          button: lookMore,
        },
        {
          _type: 'step',
          title: 'Project Implementation',
          text: 'We prepare and file, attend inspections and answer the queries that follow.',
          button: lookMore,
        },
        {
          _type: 'step',
          title: 'Final Delivery',
          text: 'You receive the order, report or plant, with its conditions and next dates explained.',
          button: lookMore,
        },
      ],
    },
    { _type: 'testimonials', eyebrow: 'Testimonials', heading: 'What people say about {brand}?' },
    connectWithUs,
  ],
});
