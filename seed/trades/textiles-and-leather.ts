import { factory, row } from './kit';

export const textilesAndLeather = [
  factory('textile-dyeing-and-garments', {
    title: 'Textile dyeing, processing and garments',
    names:
      'textile, textile mill, textile factory, fabric, cloth, kapda, kapda mill, कपड़ा, कपड़ा मिल, वस्त्र उद्योग',
    related: [
      'saree-and-fabric-printing',
      'spinning-and-weaving-mills',
      'power-looms',
      'hosiery',
      'handlooms-and-carpets',
    ],
    rows: [
      row(
        'I-178.1',
        'Dyeing, bleaching, printing or any other process on yarn, cloth or garments that gives off effluent or emissions',
        {
          names:
            'dyeing, dyeing unit, dye house, yarn dyeing, fabric dyeing, bleaching, process house, textile processing, textile printing, denim washing, jeans washing, garment washing, mercerising, rangai, रंगाई, कपड़ा रंगाई, डाइंग',
          suggests: ['waste=hazardous'],
        },
      ),
      row('I-178.2', 'Weaving yarn into grey fabric on water-jet machines', {
        names: 'water jet loom, waterjet weaving, grey fabric',
      }),
      row(
        'I-178.3',
        'Garments, or doubling, reeling or twisting (TFO) of yarn, by a dry process with a boiler',
        { names: 'garment factory, apparel, readymade garments, yarn doubling, TFO, गारमेंट' },
      ),
      row(
        'I-178.4',
        'Garments, or doubling, reeling or twisting (TFO) of yarn, by a dry process with no boiler',
        {
          names:
            'garment factory, apparel, readymade garments, garment stitching, tailoring unit, silai, yarn doubling, TFO, गारमेंट, सिलाई, रेडीमेड कपड़े',
        },
      ),
    ],
  }),
  factory('saree-and-fabric-printing', {
    title: 'Screen and block printing of sarees and fabric',
    names:
      'saree printing, sari printing, fabric printing, block printing, kapda chhapai, साड़ी छपाई, कपड़ा छपाई, ब्लॉक प्रिंटिंग',
    related: ['textile-dyeing-and-garments'],
    rows: [
      row('I-179.1', 'Printing sarees or fabric by screen, wooden block or hand block', {
        names: 'screen printing, table printing',
      }),
      row('I-179.2', 'Hand block printing that gives off no effluent', {
        names: 'hand block printing',
      }),
    ],
  }),
  factory('spinning-and-weaving-mills', {
    title: 'Spinning, sizing and weaving mills',
    names:
      'spinning mill, weaving mill, sizing unit, yarn mill, cotton mill, cotton yarn, soot mill, कताई मिल, बुनाई मिल, सूत मिल',
    related: ['power-looms', 'threads-and-twine', 'textile-dyeing-and-garments'],
    rows: [
      row(
        'I-180.1',
        'Spinning, sizing or weaving, with 10 kilolitres of wastewater a day (KLD) or more',
      ),
      row(
        'I-180.2',
        'Spinning, sizing or weaving, with under 10 kilolitres of wastewater a day (KLD)',
      ),
    ],
  }),
  factory('power-looms', {
    title: 'Power looms (no dye or bleach)',
    code: 'I-181',
    names: 'power loom, powerloom, rapier loom, loom shed, पावरलूम, बिजली करघा',
    related: ['handlooms-and-carpets', 'textile-dyeing-and-garments', 'spinning-and-weaving-mills'],
  }),
  factory('handlooms-and-carpets', {
    title: 'Handloom and carpet weaving (no dye or bleach)',
    code: 'I-77',
    names:
      'handloom, carpet weaving, rugs, durrie, khadi, hathkargha, kaleen, हथकरघा, कालीन, दरी, बुनकर',
    related: ['textile-dyeing-and-garments', 'power-looms'],
  }),
  factory('hosiery', {
    title: 'Cotton and woollen hosiery (dry process)',
    code: 'I-183',
    names: 'hosiery, knitwear, knitting, socks, vests, sweaters, banian, होजरी, बनियान, स्वेटर',
    related: ['textile-dyeing-and-garments'],
  }),
  factory('textile-waste-recycling', {
    title: 'Reprocessing waste fabric',
    names: 'textile recycling, fabric waste, cloth waste, shoddy yarn, rags, chindi, कतरन, चिंदी',
    rows: [
      row('I-182.1', 'An integrated plant that also washes, bleaches or dyes the waste fabric'),
      row('I-182.2', 'Reprocessing waste fabric by a dry process'),
    ],
  }),
  factory('synthetic-fibres', {
    title: 'Synthetic fibre manufacture',
    names: 'synthetic fibre, man-made fibre, synthetic yarn, कृत्रिम रेशा, सिंथेटिक फाइबर',
    suggests: ['scheduled=yes'],
    related: ['plastic-recycling'],
    rows: [
      row('I-54.1', 'Polyester staple fibre (PSF) or filament yarn (PFY) from petrochemicals', {
        names: 'polyester, PSF, PFY, पॉलिएस्टर',
      }),
      row('I-54.2', 'Rayon, viscose, acrylic or tyre cord, not on gas or another cleaner fuel', {
        names: 'rayon, viscose, acrylic fibre, tyre cord',
      }),
      row('I-54.3', 'Rayon, viscose, acrylic or tyre cord, on gas or another cleaner fuel', {
        names: 'rayon, viscose, acrylic fibre, tyre cord',
      }),
    ],
  }),
  factory('jute', {
    title: 'Jute mills and jute products',
    names: 'jute, jute mill, hessian, patsan, जूट, पटसन',
    rows: [
      row('I-81.1', 'Processing jute, with dyeing or a boiler'),
      row('I-81.2', 'Processing jute, with no dyeing or boiler'),
      row('I-81.3', 'Making products from jute, with no dyeing or boiler', {
        names: 'jute bags, gunny bags, bardana, बोरी',
      }),
    ],
  }),
  factory('coir', {
    title: 'Coir and coir products',
    names: 'coir, coconut fibre, coconut husk, coir pith, cocopeat, coir mats, नारियल रेशा, कॉयर',
    rows: [
      row('I-23.1', 'Bleaching, dyeing or printing coir'),
      row('I-23.2', 'Processing coir fibre or pith, with effluent'),
      row(
        'I-23.3',
        'Processing coir fibre or pith, or making coir products, by a dry process only',
      ),
    ],
  }),
  factory('ropes', {
    title: 'Plastic and cotton rope',
    code: 'I-147',
    names: 'rope, rope making, nylon rope, rassi, रस्सी',
    related: ['threads-and-twine', 'plastic-nets-and-niwar'],
  }),
  factory('threads-and-twine', {
    title: 'Thread, cord and twine (no ginning)',
    code: 'EX-71',
    names: 'sewing thread, twine, cordage, dhaga, sutli, dori, धागा, सुतली, डोरी',
    related: ['spinning-and-weaving-mills', 'ropes'],
  }),
  factory('cotton-wicks-and-bandages', {
    title: 'Cotton wicks, tapes and bandages (dry process, no boiler or effluent)',
    code: 'EX-72',
    names:
      'cotton wicks, diya batti, cotton tape, bandages, gauze, absorbent cotton, रुई बत्ती, पट्टी',
    related: ['surgical-products'],
  }),
  factory('cutting-and-stitching', {
    title: 'Goods made only by cutting, stitching or gumming (no effluent or emissions)',
    code: 'EX-74',
    names:
      'stitching unit, bag stitching, cloth bags, non woven bag stitching, cutting and pasting, थैला सिलाई, बैग सिलाई',
    related: ['textile-dyeing-and-garments', 'leather-stitching', 'stationery'],
  }),
  factory('tanneries', {
    title: 'Tanneries',
    names:
      'tannery, leather tanning, hide processing, leather processing, chamda, chamra, टेनरी, चमड़ा, चमड़ा कारखाना',
    suggests: ['waste=hazardous'],
    related: ['leather-goods'],
    rows: [
      row('I-168.1', 'Tanning from raw hide to finished leather'),
      row('I-168.2', 'Tanning from raw hide to wet blue'),
      row('I-168.3', 'From wet blue to finished leather', { names: 'leather finishing' }),
      row('I-168.4', 'Vegetable tanning', { names: 'bark tanning' }),
    ],
  }),
  factory('leather-goods', {
    title: 'Leather footwear and goods (no tanning)',
    code: 'I-83',
    names:
      'leather shoes, shoe factory, footwear, leather bags, belts, wallets, joota, जूता फैक्ट्री, चमड़े का सामान',
    related: ['leather-stitching', 'non-leather-footwear', 'tanneries'],
  }),
  factory('leather-stitching', {
    title: 'Leather cutting and stitching (more than 10 machines, motor driven)',
    code: 'I-85',
    names: 'leather stitching, leather cutting, shoe uppers, चमड़ा सिलाई',
    related: ['leather-goods'],
  }),
  factory('non-leather-footwear', {
    title: 'Non-leather footwear (dry process, no boiler)',
    code: 'EX-87',
    names: 'footwear, chappal, slippers, sandals, sports shoes, canvas shoes, चप्पल, जूते',
    related: ['tyres-and-rubber-goods', 'plastic-products', 'leather-goods'],
  }),
];
