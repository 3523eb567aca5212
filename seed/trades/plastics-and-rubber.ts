import { factory, row } from './kit';

export const plasticsAndRubber = [
  factory('plastic-products', {
    title: 'Plastic products and polythene (new or compostable plastic)',
    code: 'I-132',
    names:
      'plastic factory, injection moulding, injection molding, blow moulding, plastic moulding, plastic extrusion, polythene bags, carry bags, plastic bottles, PET preforms, PVC pipes, water tanks, woven sacks, plastic containers, compostable bags, प्लास्टिक, प्लास्टिक फैक्ट्री, पॉलिथीन, प्लास्टिक मोल्डिंग',
    related: [
      'plastic-recycling',
      'engineering-plastic-parts',
      'plastic-nets-and-niwar',
      'vacuum-formed-trays',
      'bopp-film',
    ],
  }),
  factory('bopp-film', {
    title: 'BOPP film with metallising',
    code: 'I-128',
    names: 'BOPP, polypropylene film, metallised film, metalizing, बीओपीपी फिल्म',
    suggests: ['sells=plastic'],
    related: ['plastic-products'],
  }),
  factory('vacuum-formed-trays', {
    title: 'Vacuum-formed trays from PVC sheet',
    code: 'I-135',
    names: 'biscuit trays, vacuum forming, blister trays, PVC trays, प्लास्टिक ट्रे',
    suggests: ['sells=plastic'],
    related: ['plastic-products'],
  }),
  factory('engineering-plastic-parts', {
    title: 'Fabricating engineering plastics (no moulding)',
    code: 'EX-70',
    names:
      'plastic fabrication, plastic machining, nylon parts, engineering plastics, प्लास्टिक फैब्रिकेशन',
    related: ['plastic-products'],
  }),
  factory('plastic-nets-and-niwar', {
    title: 'Plastic wire, nets and niwar (dry process)',
    code: 'EX-82',
    names: 'niwar, nivar, plastic net, plastic wire, fishing net, shade net, निवार, प्लास्टिक जाली',
    related: ['ropes', 'plastic-products'],
  }),
  factory('thermocol', {
    title: 'Thermocol (with a boiler)',
    code: 'I-172',
    names: 'thermocol, thermocole, EPS, expanded polystyrene, थर्माकोल',
  }),
  factory('foam', {
    title: 'Foam manufacture',
    code: 'I-61',
    names: 'PU foam, polyurethane foam, foam mattress, sponge, EPE foam, फोम, फोम के गद्दे',
  }),
  factory('teflon-products', {
    title: 'Teflon products',
    code: 'I-171',
    names: 'teflon, PTFE, PTFE tape, PTFE gaskets, टेफ्लॉन',
  }),
  factory('fibreglass', {
    title: 'Fibreglass production and processing (not moulding)',
    names: 'fibre glass, fiberglass, glass fibre, FRP, fibre reinforced plastic, फाइबर ग्लास',
    rows: [
      row('I-52.1', 'Fibreglass that contains lead'),
      row('I-52.2', 'Fibreglass with no lead'),
    ],
  }),
  factory('synthetic-rubber', {
    title: 'Synthetic rubber (not moulding)',
    code: 'I-140',
    names: 'synthetic rubber, SBR, nitrile rubber, सिंथेटिक रबर',
    related: ['tyres-and-rubber-goods'],
  }),
  factory('tyres-and-rubber-goods', {
    title: 'Tyres, tubes and rubber goods',
    names: 'rubber, rubber factory, rubber products, रबर, रबर फैक्ट्री',
    related: ['tyre-retreading', 'synthetic-rubber'],
    rows: [
      row('I-142.1', 'Making tyres and tubes', {
        names: 'tyre factory, tire manufacturing, टायर फैक्ट्री',
        suggests: ['sells=tyres'],
      }),
      row('I-142.2', 'Vulcanising or hot retreading of tyres and tubes', {
        names: 'vulcanizing, hot retreading',
        suggests: ['sells=tyres'],
        doubt:
          'CPCB also lists tyre retreaders as White and exempt, at I-148. The two entries overlap, so ask your Board which is yours.',
      }),
      row('I-142.3', 'Rubber goods, with a boiler on solid fuel or oil', {
        names: 'rubber moulding, rubber hoses, rubber gaskets, rubber belts',
      }),
      row('I-142.4', 'Rubber goods, with a boiler on gas', {
        names: 'rubber moulding, rubber hoses, rubber gaskets, rubber belts',
      }),
    ],
  }),
  factory('tyre-retreading', {
    title: 'Tyre retreaders',
    code: 'I-148',
    names: 'tyre retreading, cold retreading, tyre resoling, tyre remoulding, टायर रिट्रेडिंग',
    settles: ['sells=tyres'],
    doubt:
      'CPCB also lists vulcanising and hot retreading as Orange, at I-142.2. The two entries overlap, so ask your Board before you rely on the exemption.',
    related: ['tyres-and-rubber-goods'],
  }),
  factory('brushes', {
    title: 'Cleaning brushes (dry process, no moulding, effluent or emissions)',
    code: 'EX-58',
    names: 'brush making, cleaning brush, paint brush, ब्रश',
    related: ['shoe-and-wire-brushes'],
  }),
  factory('shoe-and-wire-brushes', {
    title: 'Shoe brushes and wire brushes',
    code: 'I-16',
    names: 'shoe brush, wire brush, जूता ब्रश, तार ब्रश',
    related: ['brushes'],
  }),
  factory('sports-goods', {
    title: 'Sports goods (no seasoning of wood)',
    code: 'I-216',
    names: 'sports equipment, cricket bats, footballs, hockey sticks, खेल का सामान',
    related: ['wood-seasoning'],
  }),
  factory('discs-and-cassettes', {
    title: 'CDs, DVDs, cassettes and reels',
    code: 'I-22',
    names: 'compact disc, CD manufacturing, DVD, cassette, सीडी, कैसेट',
  }),
];
