import { factory, row, trade } from './kit';

export const grainAndCrops = [
  factory('flour-mills', {
    title: 'Flour mills (dry process)',
    code: 'I-62',
    names:
      'flour mill, atta chakki, aata chakki, chakki, atta mill, roller flour mill, wheat grinding, maida, suji, besan mill, आटा चक्की, आटा मिल, चक्की, मैदा मिल, बेसन',
    related: ['small-agro-processing', 'spice-grinding', 'dal-mills'],
  }),
  factory('rice-mills', {
    title: 'Rice mills',
    names:
      'rice mill, rice sheller, paddy processing, paddy milling, chawal mill, dhan mill, basmati, राइस मिल, चावल मिल, धान मिल',
    related: ['small-rice-hullers'],
    rows: [
      row('I-145.1', 'Parboiled rice, with soaking and steam or a drier', {
        names: 'parboiled rice, sella rice, usna rice, boiled rice mill, उसना चावल',
      }),
      row('I-145.2', 'Raw rice or hulling, with no soaking, steam or drier', {
        names: 'raw rice, arwa rice, rice huller, अरवा चावल',
      }),
    ],
  }),
  factory('small-rice-hullers', {
    title: 'Small rice hullers (up to 1 tonne a day)',
    code: 'EX-84',
    names:
      'rice huller, mini rice mill, small rice mill, huller machine, dhan kutai, धान कुटाई, छोटी राइस मिल',
    related: ['rice-mills'],
  }),
  factory('dal-mills', {
    title: 'Dal mills',
    code: 'I-129',
    names:
      'dal mill, daal mill, dall mill, pulse mill, pulses processing, toor dal, chana dal, lentils, दाल मिल',
    related: ['small-agro-processing'],
  }),
  factory('puffed-rice', {
    title: 'Puffed rice (using gas)',
    code: 'I-134',
    names: 'puffed rice, muri, murmura, mamra, kurmura, मुरमुरा, मूढ़ी, लाई',
    related: ['small-puffed-rice-units'],
  }),
  factory('small-puffed-rice-units', {
    title: 'Small puffed rice and chura units (up to 1 tonne a day)',
    code: 'EX-83',
    names: 'murhi, muri, murmura, chura, chuda, poha, flattened rice, चूड़ा, पोहा, मुरमुरा',
    related: ['puffed-rice'],
  }),
  factory('spice-grinding', {
    title: 'Spice grinding',
    code: 'I-165',
    names:
      'masala, masala factory, masala chakki, spices, chilli powder, turmeric powder, haldi, mirchi grinding, मसाला, मसाला चक्की, मसाला उद्योग, हल्दी पिसाई',
    related: ['small-agro-processing', 'food-packing'],
  }),
  factory('edible-oil-mills', {
    title: 'Edible oil mills and refineries',
    names:
      'oil mill, edible oil, cooking oil, vegetable oil, mustard oil, groundnut oil, coconut oil, soybean oil, tel mill, तेल मिल, सरसों का तेल, खाद्य तेल',
    related: ['small-oil-ghanis'],
    rows: [
      row(
        'I-113.1',
        'Vegetable oil manufacture, including solvent extraction, refining or hydrogenation',
        {
          names: 'solvent extraction plant, edible oil refinery, vanaspati, rice bran oil, वनस्पति',
        },
      ),
      row('I-113.2', 'Ghani or extraction with no boiler, refining or hydrogenation', {
        names: 'oil expeller, kachi ghani, tel kolhu, कच्ची घानी',
      }),
    ],
  }),
  factory('small-oil-ghanis', {
    title: 'Small oil ghanis (up to 500 kg a day, no refining)',
    code: 'EX-79',
    names:
      'ghani, tel ghani, tel kolhu, cold pressed oil, wood pressed oil, chekku, mini oil mill, घानी, तेल कोल्हू',
    related: ['edible-oil-mills'],
  }),
  factory('groundnut-shelling', {
    title: 'Groundnut shelling',
    code: 'I-73',
    names: 'groundnut decorticating, peanut shelling, decorticator, moongfali, मूंगफली छिलाई',
  }),
  factory('cashew-processing', {
    title: 'Cashew processing',
    code: 'I-28',
    names: 'cashew nut, cashew factory, kaju, kaju factory, cashew roasting, काजू',
  }),
  factory('betel-nut-processing', {
    title: 'Flavoured betel nut (dry process)',
    code: 'I-15',
    names: 'supari, sweet supari, scented supari, areca nut, betel nut grinding, सुपारी',
  }),
  factory('tamarind-powder', {
    title: 'Tamarind powder',
    code: 'I-176',
    names: 'tamarind, imli, imli powder, इमली पाउडर',
  }),
  factory('tea-factories', {
    title: 'Tea processing, blending and packing',
    names:
      'tea factory, tea estate factory, CTC tea, green tea, chai patti, चाय, चाय पत्ती, चाय फैक्ट्री',
    rows: [
      row('I-177.1', 'Processing tea, with a boiler'),
      row('I-177.2', 'Processing tea, with no boiler'),
      row('I-177.3', 'Only blending and packing tea', {
        names: 'tea blending, tea packing, tea bags',
      }),
    ],
  }),
  factory('coffee-processing', {
    title: 'Coffee seed processing',
    names: 'coffee, coffee pulping, coffee beans, coffee estate, coffee washing, कॉफी',
    rows: [
      row('I-29.1', 'Coffee by the wet process'),
      row('I-29.2', 'Coffee with an eco-pulper', { names: 'eco pulper' }),
    ],
  }),
  factory('sugar-mills', {
    title: 'Sugar mills (not khandsari or jaggery)',
    code: 'I-154',
    names:
      'sugar factory, sugar plant, chini mill, cheeni mill, sakhar karkhana, चीनी मिल, शक्कर कारखाना',
    suggests: ['scheduled=yes'],
    related: ['distilleries-and-breweries'],
  }),
  factory('starch-and-sago', {
    title: 'Starch, sago and sorbitol',
    code: 'I-159',
    names:
      'starch, maize starch, corn starch, tapioca starch, sago, sabudana, sorbitol, साबूदाना, स्टार्च',
  }),
  factory('small-agro-processing', {
    title: 'Small farm-produce processing (0.5 to 1 tonne a day, gas or electric, no effluent)',
    code: 'EX-55',
    names:
      'agro processing, agro produce, farm produce, agri processing unit, कृषि प्रसंस्करण, कृषि उपज',
    related: ['flour-mills', 'dal-mills', 'spice-grinding', 'food-processing'],
  }),
  factory('animal-feed', {
    title: 'Cattle, poultry and fish feed',
    names:
      'cattle feed, poultry feed, fish feed, animal feed, feed mill, aqua feed, pashu aahar, पशु आहार, मुर्गी दाना',
    related: ['feed-pellets'],
    rows: [
      row('I-57.1', 'Making feed, with a boiler'),
      row('I-57.2', 'Making feed, with no boiler'),
    ],
  }),
  factory('feed-pellets', {
    title: 'Feed pelleting only (no boiler or effluent)',
    code: 'EX-59',
    names:
      'feed pellets, cattle feed pellets, poultry feed pellets, fish feed pellets, pellet machine, पशु आहार पेलेट',
    related: ['animal-feed'],
  }),
  trade('grain-storage', {
    title: 'Bulk storage and handling of food grains',
    code: 'III-15',
    names:
      'grain godown, grain silo, grain warehouse, food grain storage, anaj godam, अनाज गोदाम, अनाज भंडारण',
  }),
];
