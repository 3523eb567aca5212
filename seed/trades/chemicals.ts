import { factory, row, trade } from './kit';

export const chemicals = [
  factory('inorganic-chemicals', {
    title: 'Inorganic chemicals and acids',
    names: 'chemical factory, chemical plant, inorganic chemicals, रसायन, केमिकल फैक्ट्री',
    suggests: ['waste=hazardous'],
    related: ['organic-chemicals', 'chlor-alkali'],
    rows: [
      row(
        'I-18.1',
        'Basic inorganic chemicals, electrochemicals and their derivatives, including acids',
        {
          names:
            'acid plant, sulphuric acid, hydrochloric acid, nitric acid, alum, zinc sulphate, tezab, तेजाब',
        },
      ),
      row('I-18.2', 'Phosphorus and its compounds, including phosphate rock processing', {
        names: 'phosphorus, phosphoric acid, rock phosphate',
      }),
      row('I-18.3', 'Chlorates, perchlorates and peroxides', { names: 'hydrogen peroxide' }),
      row('I-18.4', 'Chlorine, fluorine, bromine, iodine and their compounds', {
        names: 'bromine, fluorides',
      }),
    ],
  }),
  factory('organic-chemicals', {
    title: 'Organic chemicals',
    names:
      'chemical factory, chemical plant, speciality chemicals, fine chemicals, chemical intermediates, solvents, formaldehyde, halogenated hydrocarbons, कार्बनिक रसायन, केमिकल फैक्ट्री',
    suggests: ['scheduled=yes', 'waste=hazardous'],
    related: ['inorganic-chemicals'],
    rows: [
      row('I-111.1', 'Organic chemicals, on solid or liquid fuel'),
      row('I-111.2', 'Organic chemicals, on a cleaner fuel'),
    ],
  }),
  factory('chlor-alkali', {
    title: 'Chlor-alkali plants',
    names: 'caustic soda, chlor alkali, caustic chlorine, sodium hydroxide, कास्टिक सोडा',
    suggests: ['scheduled=yes', 'waste=hazardous'],
    related: ['inorganic-chemicals'],
    rows: [
      row('I-21.1', 'Chlor-alkali, with neither washed salt nor a cleaner fuel'),
      row('I-21.2', 'Chlor-alkali from washed salt'),
      row('I-21.3', 'Chlor-alkali on gas or another cleaner fuel'),
      row('I-21.4', 'Chlor-alkali from washed salt, and on gas or another cleaner fuel'),
    ],
  }),
  factory('dyes-and-pigments', {
    title: 'Dye and pigment manufacture',
    names: 'dyestuff, pigments, dye manufacturing, colour manufacturing, रंजक, पिगमेंट, डाई निर्माण',
    related: ['textile-dyeing-and-garments'],
    rows: [
      row('I-42.1', 'Dyes, intermediates or pigments made by chemical synthesis', {
        names: 'dye intermediates, reactive dyes, synthetic dyes',
        suggests: ['scheduled=yes', 'waste=hazardous'],
      }),
      row('I-42.2', 'Natural dyes or pigments, extracted with acid, alkali or solvent', {
        names: 'natural dyes',
      }),
      row('I-42.3', 'Natural dyes or pigments, with no acid, alkali or solvent extraction', {
        names: 'natural dyes, प्राकृतिक रंग',
      }),
    ],
  }),
  factory('paints', {
    title: 'Paints and varnishes',
    names: 'paint factory, paint manufacturing, varnish, primer, पेंट, पेंट फैक्ट्री, वार्निश',
    suggests: ['waste=hazardous'],
    related: ['dry-paint-mixing', 'spray-painting'],
    rows: [
      row('I-117.1', 'Making solvent-based paint or varnish', { names: 'enamel paint, oil paint' }),
      row('I-117.2', 'Making water-based paint', { names: 'emulsion paint, distemper' }),
      row('I-117.3', 'Making coating powders', { names: 'coating powder' }),
      row('I-117.4', 'Only blending and mixing paint or varnish', { names: 'paint blending' }),
    ],
  }),
  factory('dry-paint-mixing', {
    title: 'Dry mixing of paints (no ball mill)',
    code: 'EX-81',
    names: 'paint mixing, dry paint blending, dry distemper, पेंट मिक्सिंग',
    related: ['paints'],
  }),
  factory('printing-ink', {
    title: 'Printing ink',
    code: 'I-79',
    names: 'ink manufacturing, ink factory, syahi, स्याही, प्रिंटिंग इंक',
    suggests: ['waste=hazardous'],
  }),
  factory('synthetic-resins', {
    title: 'Synthetic resins',
    names:
      'resin manufacturing, resin plant, epoxy resin, alkyd resin, polyester resin, phenolic resin, urea formaldehyde resin, रेजिन',
    suggests: ['scheduled=yes', 'waste=hazardous'],
    related: ['resin-blending', 'plywood'],
    rows: [
      row('I-143.1', 'Making resins, with any fuel other than gas'),
      row('I-143.2', 'Making resins, with gas as the only fuel'),
    ],
  }),
  factory('resin-blending', {
    title: 'Blending resins and powders (mixing only, no boiler)',
    code: 'I-144',
    names: 'resin blending, melamine powder, moulding powder, phenolic resin mixing, रेजिन मिक्सिंग',
    related: ['synthetic-resins'],
  }),
  factory('glue-and-gelatin', {
    title: 'Glue and gelatin',
    names: 'glue, gelatin, gelatine, animal glue, sares, सरेस, जिलेटिन, गोंद',
    related: ['starch-glue'],
    rows: [
      row('I-64.1', 'Glue or gelatin, on coal or liquid fuel'),
      row('I-64.2', 'Glue or gelatin, on biomass or a cleaner fuel'),
    ],
  }),
  factory('starch-glue', {
    title: 'Glue mixed from starch (gas or electric heat)',
    code: 'I-69',
    names: 'starch glue, starch adhesive, pasting gum, gum powder, लेई, गोंद',
    related: ['glue-and-gelatin'],
  }),
  factory('fertilisers', {
    title: 'Fertilisers',
    names: 'fertilizer, fertiliser plant, chemical fertiliser, khad, urvarak, उर्वरक, खाद कारखाना',
    related: ['bio-fertilisers', 'organic-manure', 'nutrient-mixing'],
    rows: [
      row('I-55.1', 'Making urea', {
        names: 'urea, यूरिया',
        suggests: ['scheduled=yes', 'waste=hazardous'],
      }),
      row('I-55.2', 'Making ammonium nitrate or calcium ammonium nitrate', {
        suggests: ['scheduled=yes', 'waste=hazardous'],
      }),
      row('I-55.3', 'Making NPK fertiliser', {
        names: 'NPK',
        suggests: ['scheduled=yes', 'waste=hazardous'],
      }),
      row('I-55.4', 'Making straight phosphatic fertiliser', {
        names: 'single super phosphate, SSP',
        suggests: ['scheduled=yes', 'waste=hazardous'],
      }),
      row(
        'I-55.5',
        'Granulating, formulating or blending fertiliser, with wastewater from floor washing, cooling towers or the like',
      ),
      row('I-55.6', 'Granulating, formulating or blending fertiliser, with no wastewater'),
    ],
  }),
  factory('bio-fertilisers', {
    title: 'Bio-fertilisers and bio-pesticides (no inorganic chemicals)',
    code: 'I-13',
    names: 'biofertilizer, biopesticide, jaiv urvarak, जैव उर्वरक, जैव कीटनाशक',
    related: ['organic-manure', 'fertilisers', 'pesticides'],
  }),
  factory('organic-manure', {
    title: 'Organic manure (mixing only)',
    code: 'I-93',
    names: 'organic manure, organic fertiliser, jaivik khad, जैविक खाद, गोबर खाद',
    related: ['fertilisers', 'bio-fertilisers'],
  }),
  factory('nutrient-mixing', {
    title: 'Mixing nutrients (no boiler or reactor)',
    code: 'I-110',
    names: 'micronutrients, micronutrient mixture, plant nutrients, सूक्ष्म पोषक तत्व',
    related: ['fertilisers'],
  }),
  factory('pesticides', {
    title: 'Pesticides',
    names: 'pesticide, insecticide, herbicide, fungicide, agrochemicals, keetnashak, कीटनाशक',
    suggests: ['waste=hazardous'],
    related: ['bio-fertilisers', 'mosquito-repellents'],
    rows: [
      row('I-118.1', 'Technical-grade pesticide from organic chemicals', {
        suggests: ['scheduled=yes'],
      }),
      row(
        'I-118.2',
        'Technical-grade pesticide from inorganic chemicals, such as zinc or aluminium phosphide',
        { suggests: ['scheduled=yes'] },
      ),
      row('I-118.3', 'Liquid pesticide formulations only, with a boiler or thermopack'),
      row('I-118.4', 'Liquid pesticide formulations only, with no boiler or thermopack'),
      row(
        'I-118.5',
        'Dry pesticide formulations, with or without liquid ones, and no boiler or thermopack',
      ),
      row(
        'I-118.6',
        'Dry pesticide formulations, with or without liquid ones, and a boiler or thermopack',
      ),
    ],
  }),
  factory('industrial-carbon', {
    title: 'Carbon black, graphite and activated carbon',
    names: 'industrial carbon, carbon products, कार्बन, औद्योगिक कार्बन',
    rows: [
      row('I-17.1', 'Carbon black', { names: 'कार्बन ब्लैक', suggests: ['scheduled=yes'] }),
      row(
        'I-17.2',
        'Industrial carbon, including electrodes, graphite blocks and calcined pet coke',
        { names: 'graphite electrodes, calcined petroleum coke, ग्रेफाइट' },
      ),
      row('I-17.3', 'Activated carbon, by steam activation', { names: 'एक्टिवेटेड कार्बन' }),
    ],
  }),
  factory('explosives', {
    title: 'Explosives, detonators and fuses',
    code: 'I-46',
    names: 'explosives, detonators, blasting material, safety fuse, barood, विस्फोटक, बारूद',
    suggests: ['waste=hazardous'],
    related: ['firecrackers'],
  }),
  factory('firecrackers', {
    title: 'Firecrackers',
    code: 'I-53',
    names:
      'fireworks, crackers, green crackers, sparklers, pataka, patakha factory, पटाखा, आतिशबाजी',
    related: ['explosives'],
  }),
  factory('silica-gel', {
    title: 'Silica gel',
    code: 'I-157',
    names: 'silica gel, desiccant, सिलिका जेल',
  }),
  factory('photographic-film', {
    title: 'Photographic film and its chemicals',
    code: 'I-119',
    names: 'photo film, photographic chemicals, x-ray film manufacturing, फोटो फिल्म',
  }),
  factory('co2-recovery', {
    title: 'Carbon dioxide recovery plants',
    code: 'I-37',
    names: 'CO2 plant, CO2 recovery, carbon dioxide, कार्बन डाइऑक्साइड',
  }),
  factory('oxygen-compression', {
    title: 'Compressed oxygen from liquid oxygen (no solvents)',
    code: 'I-71',
    names: 'oxygen refilling, oxygen cylinder filling, oxygen gas, ऑक्सीजन सिलेंडर',
    related: ['medical-oxygen'],
  }),
  trade('medical-oxygen', {
    title: 'Medical oxygen',
    code: 'I-74',
    names: 'oxygen plant, PSA oxygen plant, मेडिकल ऑक्सीजन, ऑक्सीजन प्लांट',
    suggests: ['site=industry'],
    related: ['oxygen-compression'],
  }),
  factory('distilled-water', {
    title: 'Distilled water (electric heat, no boiler)',
    code: 'I-186',
    names: 'distilled water, battery water, डिस्टिल्ड वाटर, आसुत जल',
    related: ['small-distilled-water-units'],
  }),
  factory('small-distilled-water-units', {
    title: 'Small distilled water units (electric, under 1 kilolitre a day)',
    code: 'EX-64',
    names: 'distilled water, battery water, डिस्टिल्ड वाटर',
    related: ['distilled-water'],
  }),
];
