import { factory, row } from './kit';

export const buildingMaterials = [
  factory('brick-kilns', {
    title: 'Brick kilns',
    names:
      'brick kiln, bricks, clay bricks, red bricks, zigzag kiln, bhatta, eent bhatta, int bhatta, ईंट भट्ठा, ईंट, भट्टा',
    related: ['fly-ash-bricks', 'aac-blocks'],
    rows: [
      row('I-5.1', 'A brick kiln that burns coal'),
      row('I-5.2', 'A brick kiln that burns biomass'),
      row('I-5.3', 'A gas-fired tunnel kiln for bricks'),
    ],
  }),
  factory('fly-ash-bricks', {
    title: 'Fly ash bricks and blocks',
    names: 'fly ash bricks, flyash blocks, ash bricks, फ्लाई ऐश ईंट, राख की ईंट',
    related: ['aac-blocks', 'precast-cement-products', 'brick-kilns'],
    rows: [
      row('I-7.1', 'Fly ash bricks or blocks, with a boiler'),
      row('I-7.2', 'Fly ash bricks or blocks, with no boiler', {
        doubt:
          'This was on the exempt list of November 2024, but was taken off in 2025. Maharashtra is reported to treat it as White.',
      }),
    ],
  }),
  factory('aac-blocks', {
    title: 'AAC blocks',
    names: 'AAC bricks, autoclaved aerated concrete, lightweight blocks, एएसी ब्लॉक',
    related: ['brick-kilns', 'fly-ash-bricks'],
    rows: [
      row('I-6.1', 'AAC blocks, on coal (12 tonnes a day or more)'),
      row('I-6.2', 'AAC blocks, on coal (under 12 tonnes a day)'),
      row('I-6.3', 'AAC blocks, on biomass'),
      row('I-6.4', 'AAC blocks, on gas'),
    ],
  }),
  factory('cement-plants', {
    title: 'Cement plants, grinding units and terminals',
    names: 'cement, cement factory, clinker, सीमेंट, सीमेंट प्लांट, सीमेंट फैक्ट्री',
    rows: [
      row('I-20.1', 'A cement plant that co-processes waste, with its own power plant', {
        suggests: ['scheduled=yes'],
      }),
      row('I-20.2', 'A cement plant that co-processes waste, with no power plant of its own', {
        suggests: ['scheduled=yes'],
      }),
      row('I-20.3', 'A cement plant that does not co-process waste, with its own power plant', {
        suggests: ['scheduled=yes'],
      }),
      row(
        'I-20.4',
        'A cement plant that does not co-process waste, with no power plant of its own',
        { suggests: ['scheduled=yes'] },
      ),
      row('I-20.5', 'Only grinding cement, with its own power plant', {
        names: 'clinker grinding',
        suggests: ['scheduled=yes'],
      }),
      row('I-20.6', 'Only grinding cement, with no power plant of its own', {
        names: 'clinker grinding',
        suggests: ['scheduled=yes'],
      }),
      row('I-20.7', 'A bulk terminal that stores and packs cement', {
        names: 'cement terminal, cement packing',
      }),
    ],
  }),
  factory('ready-mix-concrete', {
    title: 'Ready-mix concrete plants',
    code: 'I-36',
    names: 'RMC, RMC plant, readymix, batching plant, concrete plant, आरएमसी प्लांट, कंक्रीट प्लांट',
  }),
  factory('precast-cement-products', {
    title: 'Precast cement products (no asbestos, boiler or steam curing)',
    code: 'I-32',
    names:
      'paver blocks, interlocking tiles, cement pipes, hume pipes, RCC poles, concrete blocks, hollow blocks, well rings, cement jali, पेवर ब्लॉक, सीमेंट पाइप',
    related: ['small-cement-products', 'fly-ash-bricks'],
  }),
  factory('small-cement-products', {
    title: 'Small cement product units (under 1 tonne a day, no asbestos)',
    code: 'I-193',
    names: 'cement jali, well rings, cement pots, gamla, cement pillars, सीमेंट जाली, गमला',
    related: ['precast-cement-products'],
  }),
  factory('concrete-admixtures', {
    title:
      'Concrete admixtures (mixing only, up to 1,000 tonnes a month, no boiler, reactor or wastewater)',
    code: 'I-40',
    names: 'admixture, concrete additives, concrete plasticiser, कंक्रीट एडमिक्सचर',
  }),
  factory('hot-mix-plants', {
    title: 'Hot mix plants',
    names:
      'hot mix, asphalt plant, bitumen mixing plant, drum mix plant, damar plant, हॉट मिक्स प्लांट, डामर प्लांट',
    related: ['highways'],
    rows: [row('I-75.1', 'A hot mix plant on oil'), row('I-75.2', 'A hot mix plant on gas')],
  }),
  factory('lime-kilns', {
    title: 'Lime kilns',
    code: 'I-82',
    names: 'lime, quicklime, hydrated lime, chuna bhatti, चूना भट्ठी, चूना',
  }),
  factory('asbestos', {
    title: 'Asbestos and its products',
    code: 'I-2',
    names: 'asbestos sheets, asbestos cement, AC sheets, asbestos brake lining, एस्बेस्टस',
    suggests: ['scheduled=yes', 'waste=hazardous'],
  }),
  factory('ceramics-and-tiles', {
    title: 'Ceramics, pottery and tiles',
    names:
      'ceramic, tiles, vitrified tiles, roof tiles, sanitaryware, pottery, crockery, porcelain, terracotta, सिरेमिक, टाइल्स, मिट्टी के बर्तन, चीनी मिट्टी',
    related: ['ceramic-decoration', 'glass', 'refractories'],
    rows: [
      row(
        'I-24.1',
        'Ceramics, glass, pottery or tiles, in kilns that burn 12 tonnes of coal or oil a day or more',
      ),
      row(
        'I-24.2',
        'Ceramics, glass, pottery or tiles, in kilns that burn under 12 tonnes of coal or oil a day',
      ),
      row('I-24.3', 'Ceramics, glass, pottery or tiles, in gas-fired or tunnel kilns'),
      row('I-24.4', 'Ceramics, glass, pottery or tiles, in electric kilns only'),
    ],
  }),
  factory('ceramic-decoration', {
    title: 'Decorating cups and plates in an electric furnace',
    code: 'I-35',
    names: 'crockery decoration, ceramic decals, cup printing, क्रॉकरी सजावट',
    doubt:
      "CPCB's list of 2025 has this as Green, but the exempt schedule of July 2026 includes it. The colour may have changed since, so ask your Board.",
    related: ['ceramics-and-tiles'],
  }),
  factory('ceramic-colours', {
    title: 'Ceramic colours (mixing and blending only)',
    code: 'I-33',
    names: 'ceramic colour, ceramic stains, सिरेमिक रंग',
  }),
  factory('refractories', {
    title: 'Refractories',
    names:
      'refractory bricks, fire bricks, firebrick, castables, furnace lining, रिफ्रैक्टरी, अग्निरोधी ईंट',
    related: ['ceramics-and-tiles'],
    rows: [
      row('I-141.1', 'Refractories, burning 12 tonnes of coal or liquid fuel a day or more'),
      row('I-141.2', 'Refractories, burning under 12 tonnes of coal or liquid fuel a day'),
      row('I-141.3', 'Refractories, on a cleaner fuel'),
    ],
  }),
  factory('glass', {
    title: 'Glass manufacture',
    names:
      'glass factory, glass bottles, float glass, glassware, glass bangles, glass etching, kanch, कांच, कांच फैक्ट्री, कांच की चूड़ी',
    related: ['mirrors', 'ampoules-and-vials', 'ceramics-and-tiles'],
    rows: [
      row('I-65.1', 'Making glass, fired by oil or coal'),
      row('I-65.2', 'Making glass, fired by gas'),
    ],
  }),
  factory('mirrors', {
    title: 'Mirrors from sheet glass',
    code: 'I-89',
    names: 'mirror, mirror silvering, aaina, sheesha, आईना, शीशा, दर्पण',
    related: ['glass'],
  }),
  factory('ampoules-and-vials', {
    title: 'Ampoules and vials from glass tubes',
    code: 'I-72',
    names: 'ampoules, glass vials, कांच की शीशी',
    related: ['glass'],
  }),
  factory('optical-lenses', {
    title: 'Optical lenses (electric furnace)',
    code: 'I-84',
    names: 'lens manufacturing, spectacle lenses, chashma lens, लेंस, चश्मे के लेंस',
  }),
  factory('glass-putty', {
    title: 'Glass putty and sealant (machine mixing only)',
    code: 'I-137',
    names: 'glazing putty, sealant, कांच की पुट्टी, सीलेंट',
  }),
  factory('chalk', {
    title: 'Chalk from plaster of Paris (no boiler)',
    code: 'I-39',
    names: 'chalk sticks, blackboard chalk, chalk making, चॉक',
  }),
];
