import type { GroupEntry } from '../kit/service';

export const compliance: GroupEntry = {
  slug: 'compliance',
  title: 'Returns and compliance',
  text: 'What falls due, year after year, once a site is running.',
  services: [
    {
      slug: 'annual-returns',
      title: 'Annual Returns',
      subtitle:
        'The Environmental Statement, waste returns and half-yearly clearance reports, reconciled and filed on time.',
      icon: 'calendar-check',
      picture: 'solar-roof.jpg',
      cardTitle: 'Yearly and half-yearly returns',
      cardSubtitle: 'Every statement and report prepared, filed and acknowledged before its date.',
    },
    {
      slug: 'epr-services',
      title: 'EPR Services',
      subtitle:
        'Extended producer responsibility for plastic, e-waste and tyres: registration, targets and returns.',
      icon: 'recycle',
      picture: 'recycling-yard.jpg',
      cardTitle: 'EPR compliance',
      cardSubtitle: 'Registration, targets and annual returns for plastic, e-waste and tyres.',
    },
    {
      slug: 'plastic-waste-management',
      title: 'Plastic Waste Management',
      subtitle:
        'Your packaging weighed and classified, with a plan for its recycling and recycled-content targets.',
      icon: 'package',
      picture: 'recycling-yard.jpg',
    },
    {
      slug: 'ngt-compliance',
      title: 'NGT Compliance',
      subtitle:
        'Technical support for matters before the National Green Tribunal, and for carrying out its directions.',
      icon: 'scale',
      picture: 'river-sampling.jpg',
    },
  ],
};
