import { factory, row, trade } from './kit';

export const metals = [
  factory('iron-and-steel-plants', {
    title: 'Iron and steel from ore',
    names: 'steel plant, iron plant, ispat, इस्पात संयंत्र, स्टील प्लांट',
    suggests: ['scheduled=yes', 'waste=hazardous'],
    related: ['metal-melting-and-alloys', 'rolling-mills', 'mineral-processing', 'coke-ovens'],
    rows: [
      row('I-95.1', 'An integrated iron and steel plant', { names: 'blast furnace' }),
      row('I-95.2', 'Only sintering or pelletising iron ore', {
        names: 'sinter plant, iron ore pellet plant',
      }),
      row('I-95.3', 'Sponge iron, with its own power plant', { names: 'DRI, स्पंज आयरन' }),
      row('I-95.4', 'Sponge iron, with no power plant of its own', { names: 'DRI, स्पंज आयरन' }),
      row('I-95.5', 'A stand-alone coke oven gas plant'),
    ],
  }),
  factory('aluminium-smelters', {
    title: 'Aluminium refineries and smelters',
    names: 'primary aluminium, aluminum plant, एल्युमिनियम संयंत्र',
    suggests: ['scheduled=yes', 'waste=hazardous'],
    related: ['metal-melting-and-alloys'],
    rows: [
      row('I-96.1', 'An aluminium refinery', { names: 'alumina refinery, bauxite refining' }),
      row('I-96.2', 'An aluminium smelter', { suggests: ['sells=metals'] }),
    ],
  }),
  factory('copper-smelters', {
    title: 'Copper smelters',
    code: 'I-97',
    names: 'copper smelting, primary copper, tamba, तांबा स्मेल्टर',
    suggests: ['scheduled=yes', 'waste=hazardous', 'sells=metals'],
    related: ['metal-melting-and-alloys'],
  }),
  factory('zinc-smelters', {
    title: 'Zinc smelters',
    code: 'I-98',
    names: 'zinc smelting, primary zinc, jasta, जस्ता स्मेल्टर',
    suggests: ['scheduled=yes', 'waste=hazardous', 'sells=metals'],
    related: ['metal-melting-and-alloys'],
  }),
  factory('metal-melting-and-alloys', {
    title: 'Remelting, refining and alloying metals',
    names:
      'metal melting, scrap melting, steel melting shop, induction furnace, ingots, billets, alloys, brass melting, secondary metal, metal recycling, धातु गलाना, इंगट, मिश्र धातु',
    related: [
      'foundries',
      'aluminium-and-copper-scrap',
      'hazardous-waste-recycling',
      'iron-and-steel-plants',
      'aluminium-smelters',
    ],
    rows: [
      row('I-99.1', 'Melting, refining, casting or alloying any metal, on coal or liquid fuel'),
      row(
        'I-99.2',
        'Melting, refining, casting or alloying on electricity or a cleaner fuel, with no lead, nickel or manganese',
      ),
    ],
  }),
  factory('aluminium-and-copper-scrap', {
    title: 'Aluminium and copper from scrap (oil-fired furnace, dry process)',
    code: 'I-100',
    names:
      'aluminium scrap, copper scrap, aluminium recycling, copper recycling, aluminium bhatti, एल्युमिनियम स्क्रैप, तांबा स्क्रैप',
    suggests: ['sells=metals'],
    related: ['metal-melting-and-alloys'],
  }),
  factory('foundries', {
    title: 'Foundries',
    names:
      'foundry, casting, iron casting, cast iron, steel casting, CI casting, dhalai, फाउंड्री, ढलाई, ढलाईघर',
    related: ['die-casting-and-extrusion', 'metal-melting-and-alloys'],
    rows: [
      row('I-104.1', 'A foundry with a cupola furnace', { names: 'cupola' }),
      row('I-104.2', 'A foundry with an induction or arc furnace', {
        names: 'induction furnace, arc furnace',
      }),
    ],
  }),
  factory('die-casting-and-extrusion', {
    title: 'Die-casting or extrusion only',
    code: 'I-106',
    names:
      'die casting, pressure die casting, aluminium extrusion, aluminium sections, zinc die casting, डाई कास्टिंग',
    related: ['foundries'],
  }),
  factory('forging', {
    title: 'Forging',
    names: 'forge, forge shop, drop forging, forged auto parts, फोर्जिंग',
    rows: [
      row('I-102.1', 'Forging, on liquid fuel'),
      row('I-102.2', 'Forging, on gas'),
      row('I-102.3', 'Forging, on electricity'),
      row('I-102.4', 'Cold forging, with no heat treatment', {
        names: 'cold heading, cold forged nuts and bolts',
      }),
    ],
  }),
  factory('rolling-mills', {
    title: 'Rolling mills',
    names:
      'rolling mill, re-rolling mill, steel rolling, TMT bars, sariya, saria mill, angles and channels, रोलिंग मिल, सरिया',
    related: ['iron-and-steel-plants'],
    rows: [
      row('I-103.1', 'Rolling, with pickling', { suggests: ['waste=hazardous'] }),
      row('I-103.2', 'A rolling mill fired by oil or coal'),
      row('I-103.3', 'A rolling mill fired by gas'),
      row('I-103.4', 'Cold rolling, with no heat treatment'),
    ],
  }),
  factory('wire-drawing', {
    title: 'Wire drawing and wire netting',
    names:
      'wire drawing, wire mesh, wire netting, binding wire, chain link fencing, taar, तार, तार की जाली',
    related: ['paper-covered-wire'],
    rows: [
      row('I-105.1', 'Wire drawing or netting, with pickling', { suggests: ['waste=hazardous'] }),
      row('I-105.2', 'Wire drawing or netting, with heat treatment but no pickling'),
      row('I-105.3', 'Wire drawing or netting, with no pickling or heat treatment'),
    ],
  }),
  factory('electroplating-and-heat-treatment', {
    title: 'Electroplating, galvanising and heat treatment',
    names: 'metal finishing, surface treatment, metal treatment, धातु फिनिशिंग',
    related: ['spray-painting'],
    rows: [
      row(
        'I-101.1',
        'Electroplating, pickling, galvanising, anodising, phosphating, enamelling, paint stripping, or heat treatment in a cyanide bath',
        {
          names:
            'plating, chrome plating, nickel plating, zinc plating, galvanizing, hot dip galvanising, anodizing, इलेक्ट्रोप्लेटिंग, गैल्वनाइजिंग, निकल पॉलिश',
          suggests: ['waste=hazardous'],
        },
      ),
      row('I-101.2', 'Plasma electrolytic polishing'),
      row('I-101.3', 'Heat treatment in a furnace, with no cyanide', {
        names: 'annealing, hardening, tempering, हीट ट्रीटमेंट',
      }),
      row(
        'I-101.4',
        'Heat treatment by a newer method, such as induction hardening, gas carburising, ultrasound or an ionising beam',
      ),
    ],
  }),
  factory('spray-painting', {
    title: 'Spray painting and paint baking',
    code: 'I-125',
    names:
      'paint shop, paint booth, spray booth, industrial painting, powder coating, stoving, स्प्रे पेंटिंग',
    suggests: ['waste=hazardous'],
    related: ['paints', 'electroplating-and-heat-treatment'],
  }),
  trade('gold-and-silver-smiths', {
    title: 'Gold and silver smiths (up to 1 litre of acid a month)',
    code: 'I-70',
    names: 'goldsmith, silversmith, jewellery making, jewelry workshop, sunar, सुनार, ज्वेलरी, आभूषण',
    suggests: ['site=industry'],
    related: ['hallmarking-centres'],
  }),
  trade('hallmarking-centres', {
    title: 'Gold assaying and hallmarking centres',
    code: 'III-14',
    names: 'hallmarking, hallmark centre, gold testing, assay centre, हॉलमार्किंग, सोना जांच',
    doubt:
      "CPCB's list of 2025 has this as Green, but the exempt schedule of July 2026 includes it. The colour may have changed since, so ask your Board.",
    related: ['gold-and-silver-smiths'],
  }),
  factory('welding-electrodes', {
    title: 'Coated electrodes',
    code: 'I-47',
    names: 'welding electrodes, welding rods, वेल्डिंग रॉड',
  }),
];
