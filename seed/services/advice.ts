import type { GroupEntry } from '../kit/service';

export const advice: GroupEntry = {
  slug: 'advice',
  title: 'Advice and sustainability',
  text: 'Knowing where you stand, and planning what comes next.',
  services: [
    {
      slug: 'environmental-consultancy',
      title: 'Environmental Consultancy',
      subtitle:
        'A review of your site against the rules and your own permits, ending in a ranked plan of action.',
      icon: 'clipboard-check',
      picture: 'factory.jpg',
    },
    {
      slug: 'strategic-planning',
      title: 'Strategic Planning',
      subtitle: 'Approvals, dates and costs mapped out before you buy land, build or expand.',
      icon: 'compass',
      picture: 'farmland.jpg',
    },
    {
      slug: 'esg',
      title: 'ESG',
      subtitle:
        'Environmental, social and governance reporting, built on figures that you can trace to their records.',
      icon: 'earth',
      picture: 'solar-roof.jpg',
    },
    {
      slug: 'green-building-certification',
      title: 'Green Building Certification',
      subtitle:
        'IGBC, GRIHA, LEED or EDGE: the right scheme, a realistic level and the evidence to earn it.',
      icon: 'building-2',
      picture: 'township.jpg',
    },
    {
      slug: 'value-added-services',
      title: 'Value Added Services',
      subtitle:
        'Training, internal audits, registers and reminders that keep a site ready for inspection.',
      icon: 'lightbulb',
      picture: 'farmland.jpg',
    },
  ],
};
