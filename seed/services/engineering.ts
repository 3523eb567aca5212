import type { GroupEntry } from '../kit/service';

export const engineering: GroupEntry = {
  slug: 'engineering',
  title: 'Engineering and testing',
  text: 'The plant that keeps a site within its limits, and the tests that show it.',
  services: [
    {
      slug: 'effluent-and-sewage-treatment',
      title: 'Effluent and Sewage Treatment',
      subtitle:
        'Effluent, sewage and water treatment plants, designed and supplied for the limits in your consent.',
      icon: 'droplets',
      picture: 'treatment-plant.jpg',
      cardTitle: 'Treatment plants',
      cardSubtitle:
        'Design and supply of effluent, sewage and water treatment plants and their equipment.',
    },
    {
      slug: 'water-management',
      title: 'Water Management',
      subtitle:
        'Groundwater permission, a metered water balance, and schemes for harvesting and reuse.',
      icon: 'waves',
      picture: 'river-sampling.jpg',
    },
    {
      slug: 'industrial-solutions',
      title: 'Industrial Solutions',
      subtitle:
        'Control of dust, fume and noise at the source, sized from measurements and proved by testing.',
      icon: 'factory',
      picture: 'factory.jpg',
    },
    {
      slug: 'laboratory-analysis',
      title: 'Laboratory Analysis',
      subtitle:
        'Water, air, soil and noise tested in an accredited laboratory, with each result set beside its limit.',
      icon: 'flask-conical',
      picture: 'laboratory-bench.jpg',
      cardTitle: 'Accredited testing lab',
      cardSubtitle: 'Water, air, soil and noise, sampled on site and reported for the regulator.',
    },
  ],
};
