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
      whoNeedsIt: `
        Factories with process effluent, and housing, hotels and hospitals that must treat their own
        sewage. Your consent sets the limits that the treated water has to meet.

        We design and supply effluent treatment plants (ETP), sewage treatment plants (STP), water
        treatment plants and related equipment, for new sites and for plants that no longer keep up.
      `,
      whatWeDo: {
        'Measure first':
          'We measure flow and pollutant load, and run treatability trials on your own wastewater.',
        'Design for your limits':
          'We choose and size each stage for the discharge or reuse conditions in your consent.',
        'Supply and commission':
          'We install the plant, run it until it is stable and train its operators.',
        'Keep it working':
          'We set up the maintenance schedule, the logbooks and lawful disposal of sludge.',
      },
      haveReady: [
        'Daily and peak flow, or the number of occupants',
        'Recent analyses of the untreated water',
        'The limits in your consent',
        'A layout that shows the space available',
        'Drawings and logs of any existing plant',
      ],
      questions: {
        'What is the difference between an ETP and an STP?':
          'An STP treats sewage from toilets, kitchens and washing. An ETP treats wastewater from a process, and is designed around what that process puts into it.',
        'Our plant fails its tests. Must we replace it?':
          'Not always. Overloading, poor aeration and wrong dosing are common causes, and each can be put right. We test stage by stage before we propose new equipment.',
        'Can we reuse the treated water?':
          'Often, for flushing, gardens or cooling, where its quality suits the use and your consent allows it. Tell us at the design stage.',
        'Do we need zero liquid discharge?':
          'Zero liquid discharge (ZLD) means that no effluent leaves the site: the water is recovered, and the solids go for disposal. Your consent or clearance, or a direction from the Board, will say whether it is asked of you. Show us that condition before any design begins.',
        'What happens to the sludge?':
          'Sludge from effluent treatment is commonly hazardous waste, and then needs an [authorization](/services/specialized-applications).',
      },
      related: ['water-management', 'laboratory-analysis', 'consent-management'],
    },
    {
      slug: 'water-management',
      title: 'Water Management',
      subtitle:
        'Groundwater permission, a metered water balance, and schemes for harvesting and reuse.',
      icon: 'waves',
      picture: 'river-sampling.jpg',
      whoNeedsIt: `
        Industries, infrastructure projects, mines and housing societies that draw groundwater need
        a no-objection certificate (NOC), whether the borewell is new or old. Micro and small
        enterprises that draw less than 10 cubic metres a day are exempt.

        A water balance also helps any site that buys tankers, or plans to grow on the supply that
        it has.
      `,
      whatWeDo: {
        'Draw up the water balance':
          'We meter what comes in, where it is used and what leaves, and account for the difference.',
        'Obtain the permission':
          'We apply for the groundwater NOC, or its renewal, to the authority for your state.',
        'Harvest and reuse':
          'We design rainwater harvesting, recharge and reuse to suit your roofs, soil and demand.',
        'Keep the records':
          'We set up the readings of abstraction, water level and quality that the NOC asks for.',
      },
      haveReady: [
        'The location, depth and pump size of each borewell',
        'Meter readings, water bills and tanker records',
        'Your MSME registration, if any',
        'Roof, paved and green areas',
        'Any earlier NOC',
      ],
      questions: {
        'We draw less than 10 KLD. Are we exempt?':
          'That exemption is written for micro and small enterprises. A medium or large unit should not rely on it. One KLD is one cubic metre a day.',
        'Who issues the NOC?':
          'In many states, the Central Ground Water Authority, through its Bhu-Neer portal. Others, Punjab and Haryana among them, have their own authority.',
        'How long is it valid?':
          'For industry, three years as a rule, and two in over-exploited areas. Go by the date on your certificate.',
      },
      related: [
        'effluent-and-sewage-treatment',
        'green-building-certification',
        'laboratory-analysis',
      ],
    },
    {
      slug: 'industrial-solutions',
      title: 'Industrial Solutions',
      subtitle:
        'Control of dust, fume and noise at the source, sized from measurements and proved by testing.',
      icon: 'factory',
      picture: 'factory.jpg',
      whoNeedsIt: `
        Plants whose boilers, furnaces, generators or processes give off dust, fume or noise.

        The need usually shows itself in one of three ways: a new condition in the consent, a test
        result over the limit, or a complaint from a neighbour.
      `,
      whatWeDo: {
        'Measure at the source':
          'We find where the dust, fume or noise arises, and how much there is at full load.',
        'Select the control':
          'We size the filter, scrubber, stack or acoustic enclosure for that duty.',
        'Provide for monitoring':
          'We add sampling ports and platforms, and continuous monitors where your consent requires them.',
        'Prove the result':
          'We commission the equipment and test it, so that you have figures to show the Board.',
      },
      haveReady: [
        'A list of equipment, with capacity and fuel',
        'Stack heights and diameters',
        'Recent stack, ambient air and noise reports',
        'Your consent, and any notice received',
      ],
      questions: {
        'Can our existing equipment be improved?':
          'Often. Leaking ducts, worn filter bags or an undersized fan can defeat a sound design, so we check these first.',
        'Will production have to stop?':
          'Measurements are taken while you run. Connecting new equipment usually needs a short stop, which we plan around your maintenance days.',
        'We plan to change fuel. Does the Board need to know?':
          "Fuel can change a unit's category, so have your [consent](/services/consent-management) reviewed before you switch.",
      },
      related: ['laboratory-analysis', 'effluent-and-sewage-treatment', 'consent-management'],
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
      whoNeedsIt: `
        Any site whose consent or clearance asks for monitoring. Half-yearly clearance reports carry
        laboratory results, and your other returns draw on them.

        We test **water, air, soil and noise**: for routine compliance, for the design of a
        treatment plant, or to learn the state of a site before you build.
      `,
      whatWeDo: {
        'Plan the sampling':
          'We turn your permit conditions into a list of points, parameters and dates.',
        'Sample on site':
          'We collect water, effluent, stack gas, ambient air and soil, take noise readings, and record custody.',
        'Test by standard methods': 'The report names the method used for each parameter.',
        'Report against the limit':
          'Each result stands beside its limit, and we tell you of any that exceeds it.',
      },
      haveReady: [
        'The monitoring conditions of your consent or clearance',
        'A layout that shows outlets, stacks and borewells',
        'Safe access to each sampling point',
        'Your operating hours, and earlier reports',
      ],
      questions: {
        'How often should we test?':
          'As often as your consent or clearance says. We plan the visits so that results arrive before the return that needs them.',
        'Are accreditation and recognition the same thing?':
          'No. NABL is a body that accredits laboratories to ISO/IEC 17025, each for named tests at a named site. Recognition under the Environment (Protection) Act is a separate status. Tell us which your permit asks for, and we will confirm the scope before sampling.',
        'What if a result is over the limit?':
          'We help you trace the cause, put it right and test again. The first result stays in the record.',
      },
      related: ['annual-returns', 'effluent-and-sewage-treatment', 'industrial-solutions'],
    },
  ],
};
