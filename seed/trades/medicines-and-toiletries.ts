import { factory, row } from './kit';

export const medicinesAndToiletries = [
  factory('pharmaceuticals', {
    title: 'Pharmaceuticals, vaccines and Ayurvedic medicines',
    names:
      'pharma, pharma company, medicine factory, drug manufacturing, dawa factory, दवा, दवा फैक्ट्री, फार्मा',
    related: ['herbal-powders', 'surgical-products'],
    rows: [
      row(
        'I-123.1',
        'Making drugs (not only formulating them), not on gas or another cleaner fuel',
        {
          names: 'bulk drugs, API, active pharmaceutical ingredients',
          suggests: ['scheduled=yes', 'waste=hazardous'],
        },
      ),
      row('I-123.2', 'Making drugs (not only formulating them), on gas or another cleaner fuel', {
        names: 'bulk drugs, API, active pharmaceutical ingredients',
        suggests: ['scheduled=yes', 'waste=hazardous'],
      }),
      row('I-123.3', 'Formulating medicines, not on gas or another cleaner fuel', {
        names: 'pharma formulation, tablets, capsules, syrups, injectables',
        suggests: ['waste=hazardous'],
      }),
      row('I-123.4', 'Formulating medicines, on gas or another cleaner fuel', {
        names: 'pharma formulation, tablets, capsules, syrups, injectables',
        suggests: ['waste=hazardous'],
      }),
      row('I-123.5', 'Vaccines, not on gas or another cleaner fuel', {
        names: 'टीका, वैक्सीन',
        suggests: ['waste=hazardous'],
      }),
      row('I-123.6', 'Vaccines, on gas or another cleaner fuel', {
        names: 'टीका, वैक्सीन',
        suggests: ['waste=hazardous'],
      }),
      row('I-123.7', 'Pharmaceutical research and development', {
        names: 'pharma R&D, drug research lab',
        suggests: ['waste=hazardous'],
      }),
      row('I-123.8', 'Ayurvedic or Unani medicines, with a boiler that is not on a cleaner fuel', {
        names: 'ayurveda, herbal medicine, आयुर्वेदिक दवा, यूनानी दवा',
      }),
      row('I-123.9', 'Ayurvedic or Unani medicines, with a boiler on a cleaner fuel', {
        names: 'ayurveda, herbal medicine, आयुर्वेदिक दवा, यूनानी दवा',
      }),
      row('I-123.10', 'Ayurvedic or Unani medicines, with no boiler', {
        names: 'ayurveda, herbal medicine, आयुर्वेदिक दवा, यूनानी दवा',
      }),
    ],
  }),
  factory('herbal-powders', {
    title: 'Herbal powders (dry process, no extraction)',
    code: 'EX-69',
    names: 'herbal powder, churna, henna powder, mehndi powder, jadi buti, चूर्ण, मेहंदी, जड़ी बूटी',
    related: ['pharmaceuticals'],
  }),
  factory('surgical-products', {
    title: 'Surgical and medical products',
    names:
      'medical devices, surgical instruments, surgical disposables, syringes, IV sets, catheters, सर्जिकल सामान, चिकित्सा उपकरण',
    related: ['cotton-wicks-and-bandages', 'pharmaceuticals'],
    rows: [
      row('I-162.1', 'Manufacturing surgical or medical products'),
      row('I-162.2', 'Only assembling medical products, with a process that gives off effluent'),
      row('I-162.3', 'Only assembling medical products, with no effluent'),
    ],
  }),
  factory('thermometers', {
    title: 'Thermometers',
    names: 'thermometer, fever thermometer, थर्मामीटर',
    rows: [
      row('I-170.1', 'Glass thermometers with mercury', { suggests: ['waste=hazardous'] }),
      row('I-170.2', 'Digital thermometers'),
    ],
  }),
  factory('sanitary-napkins', {
    title:
      'Fixing and sealing sanitary napkins and diapers (micro and small units, no effluent or emissions)',
    code: 'EX-76',
    names: 'sanitary pads, sanitary napkins, diapers, nappies, सैनिटरी पैड, डायपर',
  }),
  factory('soaps-and-detergents', {
    title: 'Soaps and detergents',
    names:
      'soap, soap factory, detergent, detergent powder, washing powder, detergent cake, sabun, साबुन, डिटर्जेंट, वाशिंग पाउडर',
    related: ['handmade-detergent', 'floor-cleaners-and-liquid-soap'],
    rows: [
      row(
        'I-43.1',
        'Synthetic detergent or soap, with 100 kilolitres of wastewater a day (KLD) or more',
      ),
      row(
        'I-43.2',
        'Synthetic detergent or soap, with under 100 kilolitres of wastewater a day (KLD)',
      ),
      row('I-43.3', 'Only formulating detergent or soap', {
        names: 'detergent mixing',
      }),
      row('I-43.4', 'Handmade soap, with no steam boiling or boiler', {
        names: 'handmade soap',
      }),
    ],
  }),
  factory('handmade-detergent', {
    title: 'Handmade detergent powder (no boiler)',
    code: 'EX-62',
    names: 'handmade washing powder, hand mixed detergent, हाथ से बना डिटर्जेंट',
    related: ['soaps-and-detergents'],
  }),
  factory('floor-cleaners-and-liquid-soap', {
    title: 'Making floor cleaner, black phenyl and liquid soap',
    code: 'I-26',
    names:
      'floor cleaner, black phenyl, liquid soap, hand wash, glycerol monostearate, फिनाइल, लिक्विड सोप',
    related: ['phenyl-bottling', 'soaps-and-detergents'],
  }),
  factory('phenyl-bottling', {
    title: 'Formulating and bottling phenyl and toilet cleaner',
    code: 'I-27',
    names: 'phenyl, phenyle, white phenyl, toilet cleaner, फिनाइल, टॉयलेट क्लीनर',
    suggests: ['sells=plastic'],
    related: ['floor-cleaners-and-liquid-soap'],
  }),
  factory('cosmetics', {
    title: 'Cosmetics, toothpaste and talcum powder',
    names: 'cosmetics, personal care, beauty products, सौंदर्य प्रसाधन, कॉस्मेटिक',
    suggests: ['sells=plastic'],
    related: ['mixed-toiletries'],
    rows: [
      row('I-169.1', 'Toothpaste and other cosmetics', {
        names: 'face cream, lotion, lipstick, shampoo, टूथपेस्ट',
      }),
      row('I-169.2', 'Tooth powder or talcum powder', { names: 'dant manjan, दंत मंजन, टैल्कम पाउडर' }),
    ],
  }),
  factory('mixed-toiletries', {
    title: 'Hair oil, shampoo, perfume and polish (mixing only, micro and small units)',
    code: 'EX-75',
    names:
      'hair oil, shampoo, perfume, attar, hand sanitizer, nail polish, floor polish, tooth powder, इत्र, शैम्पू, बालों का तेल, सैनिटाइजर',
    related: ['cosmetics'],
  }),
  factory('mosquito-repellents', {
    title: 'Mosquito coils and repellents',
    code: 'I-92',
    names:
      'mosquito coil, mosquito repellent, liquid vaporiser, machhar coil, मच्छर कॉइल, मच्छर अगरबत्ती',
    related: ['pesticides'],
  }),
  factory('camphor-and-naphthalene', {
    title: 'Camphor tablets and naphthalene balls',
    code: 'I-109',
    names: 'camphor, kapoor, kapur tablets, naphthalene balls, mothballs, कपूर, नेफ्थलीन',
  }),
];
