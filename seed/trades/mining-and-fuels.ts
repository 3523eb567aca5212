import { factory, row, trade } from './kit';

export const miningAndFuels = [
  factory('mining', {
    title: 'Mines and quarries',
    names: 'mine, mining, mining lease, khadan, खनन, खदान',
    related: ['sand-mining', 'stone-crushers', 'mineral-processing'],
    rows: [
      row('I-88.1', 'Open-cast coal mining', {
        names: 'coal mine, colliery, कोयला खदान',
        suggests: ['scheduled=yes'],
      }),
      row('I-88.2', 'Underground coal mining', {
        names: 'coal mine, colliery, कोयला खदान',
        suggests: ['scheduled=yes'],
      }),
      row('I-88.3', 'Mining major minerals, and ore beneficiation', {
        names: 'iron ore mine, bauxite mine, limestone mine, manganese mine, beneficiation plant',
        suggests: ['scheduled=yes'],
      }),
      row('I-88.4', 'Mining minor minerals, other than sand or riverbed material', {
        names: 'quarry, stone quarry, granite quarry, marble mine, murram, पत्थर खदान',
        suggests: ['scheduled=yes'],
      }),
      row('I-88.5', 'Grinding, processing or screening minor minerals', {
        names: 'quartz grinding, feldspar grinding',
      }),
    ],
  }),
  factory('sand-mining', {
    title: 'Sand and riverbed mining (not by hand)',
    names: 'sand mining, river sand, sand ghat, ret khanan, balu, bajri, रेत खनन, बालू खनन, बजरी',
    suggests: ['scheduled=yes'],
    related: ['riverbed-stone-screening', 'mining'],
    rows: [
      row(
        'IV-2.1',
        'A sand lease of more than 5 hectares, or a smaller one that is part of a cluster',
      ),
      row('IV-2.2', 'A sand lease of up to 5 hectares that is not part of a cluster'),
    ],
  }),
  factory('stone-crushers', {
    title: 'Stone crushers',
    code: 'I-160',
    names:
      'stone crusher, crusher, crushing plant, aggregate, gitti, blue metal, M-sand, स्टोन क्रशर, गिट्टी, क्रेशर',
    related: ['riverbed-stone-screening', 'mining'],
  }),
  factory('riverbed-stone-screening', {
    title: 'Crushing, washing and screening riverbed material',
    code: 'I-161',
    names:
      'screening plant, sand washing plant, gravel washing, river boulder crushing, स्क्रीनिंग प्लांट, बजरी धुलाई',
    related: ['sand-mining', 'stone-crushers'],
  }),
  factory('marble-and-granite', {
    title: 'Cutting and polishing marble, granite and stone',
    code: 'I-166',
    names:
      'marble cutting, granite cutting, granite polishing, stone polishing, gangsaw, kota stone, मार्बल, ग्रेनाइट, पत्थर कटाई',
    related: ['mining'],
  }),
  factory('mineral-processing', {
    title: 'Mineral processing: sintering, pelletising and grinding',
    code: 'I-90',
    names:
      'mineral grinding, pulveriser, ore grinding, ore pelletising, mineral powder, खनिज पिसाई',
    related: ['mining', 'iron-and-steel-plants'],
  }),
  factory('emery-powder', {
    title: 'Emery powder',
    code: 'I-48',
    names: 'emery, abrasive powder, एमरी पाउडर',
  }),
  factory('coal-washeries', {
    title: 'Coal washeries',
    code: 'I-25',
    names: 'coal washery, coal washing, coal beneficiation, कोल वाशरी, कोयला धुलाई',
    suggests: ['scheduled=yes'],
  }),
  factory('coke-ovens', {
    title: 'Coke ovens, coal tar distillation and fuel gas',
    code: 'I-19',
    names: 'coke oven, metallurgical coke, hard coke, coal tar, coal liquefaction, कोक ओवन, कोलतार',
    suggests: ['scheduled=yes', 'waste=hazardous'],
    related: ['iron-and-steel-plants', 'producer-gas'],
  }),
  factory('producer-gas', {
    title: 'Producer gas from coal',
    code: 'I-66',
    names: 'coal gasifier, gasifier, producer gas plant, गैसीफायर',
    related: ['coke-ovens'],
  }),
  factory('oil-and-gas-extraction', {
    title: 'Oil and gas extraction',
    code: 'I-112',
    names:
      'oil well, oil drilling, gas well, oil field, coal bed methane, CBM, shale gas, group gathering station, तेल कुआं, तेल और गैस',
    suggests: ['scheduled=yes', 'waste=hazardous'],
  }),
  factory('oil-refineries', {
    title: 'Petroleum refineries',
    code: 'I-120',
    names: 'oil refinery, crude oil refinery, petroleum refining, रिफाइनरी, तेल शोधक कारखाना',
    suggests: ['scheduled=yes', 'waste=hazardous'],
  }),
  factory('petrochemicals', {
    title: 'Petrochemicals',
    names:
      'petrochemical plant, petrochemical complex, ethylene, polymer plant, पेट्रोकेमिकल, पेट्रो रसायन',
    suggests: ['scheduled=yes', 'waste=hazardous'],
    rows: [
      row('I-121.1', 'Petrochemicals, with a naphtha cracker'),
      row('I-121.2', 'Petrochemicals, with a gas cracker'),
      row('I-121.3', 'Petrochemicals with no cracker, not on gas or another cleaner fuel'),
      row('I-121.4', 'Petrochemicals with no cracker, on gas or another cleaner fuel'),
    ],
  }),
  factory('lubricants', {
    title: 'Lubricating oil, grease and petroleum products',
    names:
      'lubricants, lube oil, engine oil, gear oil, grease, petroleum jelly, लुब्रिकेंट, ग्रीस, इंजन ऑयल',
    suggests: ['waste=hazardous', 'sells=oil'],
    related: ['hazardous-waste-recycling'],
    rows: [
      row('I-122.1', 'Manufacturing lubricants, grease or petroleum products'),
      row('I-122.2', 'Only blending lubricants, grease or petroleum products', {
        names: 'lube blending',
      }),
    ],
  }),
  trade('oil-and-gas-pipelines', {
    title: 'Oil and gas pipelines',
    code: 'III-17',
    names: 'gas pipeline, oil pipeline, petroleum pipeline, गैस पाइपलाइन',
  }),
  trade('petrol-pumps', {
    title: 'Petrol pumps (no servicing, repair or painting)',
    code: 'EX-67',
    names: 'petrol pump, petrol bunk, fuel station, filling station, diesel outlet, पेट्रोल पंप',
    related: ['vehicle-service-stations'],
  }),
];
