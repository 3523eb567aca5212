import { factory, row, trade } from './kit';

export const foodAndDrink = [
  factory('food-processing', {
    title: 'Food, fruit and vegetable processing',
    names:
      'food processing, food factory, namkeen, snacks, potato chips, pickle, achar, papad, jam, ketchup, sauce, fruit pulp, noodles, frozen food, ready to eat, खाद्य प्रसंस्करण, नमकीन, अचार, पापड़, चिप्स',
    related: ['small-food-processing', 'small-agro-processing', 'food-packing'],
    rows: [
      row('I-56.1', 'Food processing with 10 kilolitres of wastewater a day (KLD) or more'),
      row(
        'I-56.2',
        'Food processing with under 10 kilolitres of wastewater a day (KLD), and no boiler',
      ),
    ],
  }),
  factory('small-food-processing', {
    title:
      'Small food processing (0.5 to 1 tonne a day, gas or electric, permitted to use a sewer to a treatment plant)',
    code: 'EX-66',
    names: 'small food unit, small namkeen unit, small pickle unit, छोटा खाद्य उद्योग',
    doubt:
      'The copy of the schedule that we read leaves out the period in its limits. We take them to be for a day.',
    related: ['food-processing'],
  }),
  factory('food-packing', {
    title: 'Packing food, with no processing',
    code: 'EX-80',
    names: 'food packing, food repacking, grocery packing, dry fruit packing, खाद्य पैकिंग',
    related: ['spice-grinding', 'food-processing'],
  }),
  factory('bakeries-and-sweets', {
    title: 'Bakeries, confectionery and sweets (1 tonne a day or more)',
    names:
      'bakery, bread, biscuit factory, biscuits, cake, rusk, cookies, confectionery, sweets, mithai, halwai, बेकरी, मिठाई, बिस्कुट, हलवाई',
    related: ['small-bakeries', 'candy'],
    rows: [
      row(
        'I-4.1',
        'A bakery or sweet maker that makes 1 tonne a day or more, not on gas or another cleaner fuel',
      ),
      row(
        'I-4.2',
        'A bakery or sweet maker that makes 1 tonne a day or more, on gas or another cleaner fuel',
      ),
    ],
  }),
  factory('small-bakeries', {
    title:
      'Small bakeries and sweets (0.5 to 1 tonne a day, gas or electric, permitted to use a sewer to a treatment plant)',
    code: 'EX-57',
    names: 'small bakery, sweet shop, mithai shop, cake shop, halwai, छोटी बेकरी, मिठाई की दुकान',
    related: ['bakeries-and-sweets'],
  }),
  factory('candy', {
    title: 'Candy making',
    code: 'I-30',
    names: 'candy, toffee, lollipop, boiled sweets, टॉफी, कैंडी',
    related: ['bakeries-and-sweets'],
  }),
  factory('dairy-plants', {
    title: 'Milk processing and dairy products',
    names:
      'dairy, dairy plant, milk plant, milk processing, paneer, ghee, curd, butter, cheese, khoya, milk powder, doodh dairy, डेयरी, दूध डेयरी, पनीर, घी',
    related: ['dairy-farms', 'cold-storage-and-ice', 'ice-cream', 'milk-powder-packing'],
    rows: [
      row('I-87.1', 'An integrated milk and dairy project'),
      row(
        'I-87.2',
        'A small-scale dairy on coal or biomass, with 100 kilolitres of wastewater a day (KLD) or more',
      ),
      row(
        'I-87.3',
        'A small-scale dairy on coal or biomass, with under 100 kilolitres of wastewater a day (KLD)',
      ),
      row('I-87.4', 'A small-scale dairy on piped natural gas (PNG)'),
    ],
  }),
  factory('milk-powder-packing', {
    title: 'Packing milk powder',
    code: 'I-94',
    names: 'milk powder packing, powdered milk, दूध पाउडर पैकिंग',
    related: ['dairy-plants'],
  }),
  factory('ice-cream', {
    title: 'Ice cream factories',
    code: 'I-78',
    names: 'ice cream, icecream, kulfi, frozen dessert, आइसक्रीम, कुल्फी',
    related: ['dairy-plants'],
  }),
  trade('cold-storage-and-ice', {
    title: 'Cold stores, chilling plants and ice factories',
    names: 'refrigeration plant, cold chain, शीत संयंत्र',
    suggests: ['site=industry'],
    related: ['dairy-plants', 'fish-processing'],
    rows: [
      row('I-34.1', 'A chilling plant', {
        names: 'milk chilling centre, bulk milk cooler, चिलिंग प्लांट',
      }),
      row('I-34.2', 'A cold store', {
        names: 'cold storage, cold room, potato storage, कोल्ड स्टोरेज, शीतगृह',
      }),
      row('I-34.3', 'Making ice', { names: 'ice factory, ice plant, baraf factory, बर्फ फैक्ट्री' }),
    ],
  }),
  factory('fish-processing', {
    title: 'Fish processing and packing',
    code: 'I-58',
    names:
      'seafood processing, shrimp processing, prawn processing, fish packing, machli, मछली प्रसंस्करण',
    related: ['cold-storage-and-ice'],
  }),
  factory('slaughterhouses', {
    title: 'Slaughterhouses, meat processing and bone mills',
    code: 'I-156',
    names:
      'slaughterhouse, slaughter house, abattoir, meat plant, meat processing, chicken processing, rendering plant, bone mill, bone meal, horn and hoof, बूचड़खाना, कसाईखाना, मांस प्रसंस्करण',
  }),
  factory('iodised-salt', {
    title: 'Iodised salt from raw salt',
    code: 'I-158',
    names: 'salt refinery, salt factory, iodized salt, namak, नमक, आयोडीन नमक',
  }),
  factory('soft-drinks', {
    title: 'Soft drinks and other non-alcoholic drinks',
    names:
      'soft drink, cold drink, soda, aerated water, beverages, juice, energy drink, sharbat, कोल्ड ड्रिंक, शीतल पेय, जूस',
    suggests: ['sells=plastic'],
    related: ['packaged-water'],
    rows: [
      row('I-8.1', 'Drinks, with 100 kilolitres of wastewater a day (KLD) or more'),
      row('I-8.2', 'Drinks, with under 100 kilolitres of wastewater a day (KLD)'),
    ],
  }),
  factory('packaged-water', {
    title: 'Packaged drinking water',
    code: 'I-187',
    names:
      'mineral water, bottled water, water bottling, RO plant, RO water plant, water jar, water pouch, pani plant, मिनरल वाटर, पानी प्लांट, बोतलबंद पानी',
    suggests: ['sells=plastic'],
    related: ['soft-drinks'],
  }),
  factory('distilleries-and-breweries', {
    title: 'Distilleries, breweries and liquor bottling',
    names:
      'distillery, alcohol, liquor, ethanol, spirit, fermentation, sharab factory, डिस्टिलरी, शराब, इथेनॉल',
    related: ['malt-houses', 'sugar-mills'],
    rows: [
      row('I-44.1', 'A distillery that uses molasses', {
        names: 'molasses distillery',
        suggests: ['scheduled=yes'],
      }),
      row('I-44.2', 'A distillery that uses grain, with no dried grains (DDGS) as a by-product', {
        names: 'grain distillery, grain ethanol',
        suggests: ['scheduled=yes'],
      }),
      row('I-44.3', 'A distillery that uses grain, with dried grains (DDGS) as a by-product', {
        names: 'DDGS',
        suggests: ['scheduled=yes'],
      }),
      row('I-44.4', 'Making only yeast', { names: 'yeast, खमीर' }),
      row(
        'I-44.5',
        'Brewing, or malting with fermentation, with 100 kilolitres of wastewater a day (KLD) or more',
        { names: 'brewery, beer, बीयर' },
      ),
      row(
        'I-44.6',
        'Brewing, or malting with fermentation, with under 100 kilolitres of wastewater a day (KLD)',
        { names: 'brewery, microbrewery, beer, बीयर' },
      ),
      row('I-44.7', 'Only blending and bottling liquor', {
        names: 'liquor bottling, IMFL bottling, country liquor bottling',
      }),
    ],
  }),
  factory('malt-houses', {
    title: 'Malt making (no fermentation)',
    code: 'I-91',
    names: 'malt, maltery, malting, barley malt, माल्ट',
    related: ['distilleries-and-breweries'],
  }),
  factory('tobacco-products', {
    title: 'Tobacco products',
    names: 'tobacco, cigarettes, bidi, beedi, zarda, khaini, snuff, tambaku, तंबाकू, बीड़ी, सिगरेट',
    rows: [
      row('I-173.1', 'Tobacco products, with a boiler'),
      row('I-173.2', 'Tobacco products, with no boiler'),
    ],
  }),
];
