import { factory, row, trade } from './kit';

const RENUMBERED =
  "This entry's number may differ in CPCB's list of August 2026. Quote its wording as well as its number.";

export const wasteAndRecycling = [
  factory('plastic-recycling', {
    title: 'Plastic recycling',
    names:
      'plastic recycling, plastic scrap, plastic waste, plastic reprocessing, प्लास्टिक रीसाइक्लिंग, प्लास्टिक कबाड़',
    settles: ['sells=recycled-plastic'],
    related: ['synthetic-fibres', 'plastic-products'],
    rows: [
      row('I-152.1', 'Flakes, staple fibre or strip from PET bottles', {
        names: 'PET bottle recycling, PET flakes',
      }),
      row('I-152.2', 'Flakes or granules from plastic waste', {
        names: 'plastic granules, plastic dana, प्लास्टिक दाना',
      }),
    ],
  }),
  factory('e-waste', {
    title: 'E-waste recycling, dismantling and refurbishing',
    names: 'e-waste, ewaste, electronic waste, computer scrap, ई-कचरा, ई-वेस्ट',
    rows: [
      row('I-150.1', 'Recycling e-waste by furnace, chemical or electrolytic recovery of metals', {
        settles: ['sells=electronics'],
        suggests: ['waste=hazardous'],
      }),
      row(
        'I-150.2',
        'Recycling e-waste, or its plastic and metals, with any circuit boards processed only by mechanical means',
        { settles: ['sells=electronics'], suggests: ['waste=hazardous'] },
      ),
      row('I-150.3', 'Only dismantling e-waste'),
      row('I-150.4', 'Refurbishing electronic equipment', {
        names: 'laptop refurbishing, mobile refurbishing',
        settles: ['sells=electronics'],
      }),
    ],
  }),
  factory('hazardous-waste-recycling', {
    title: 'Recycling lead, used oil and other hazardous waste; isolated chemical storage',
    names: 'hazardous waste recycler, खतरनाक कचरा रीसाइक्लिंग',
    related: [
      'spent-catalyst-recycling',
      'hazardous-waste-processing',
      'battery-collection',
      'lubricants',
      'batteries',
    ],
    rows: [
      row(
        'I-151.1',
        'Lead from scrap or from batteries with their acid, in a rotary or pit furnace (mandir or canopy bhatti)',
        {
          names: 'lead recycling, battery recycling, lead smelting, सीसा भट्ठी',
          suggests: ['waste=hazardous'],
        },
      ),
      row(
        'I-151.2',
        'Lead from scrap or drained batteries, in a rotary furnace or mandir bhatti on a cleaner fuel',
        {
          names: 'lead recycling, battery recycling, lead smelting, सीसा भट्ठी',
          suggests: ['waste=hazardous'],
        },
      ),
      row('I-151.3', 'Isolated storage of hazardous chemicals, as the rules of 1989 define it', {
        names: 'chemical storage, tank farm',
        doubt: RENUMBERED,
      }),
      row('I-151.4', 'Recycling paint or ink sludge', {
        suggests: ['waste=hazardous'],
        doubt: RENUMBERED,
      }),
      row('I-151.5', 'Recycling hazardous waste other than lead, or paint or ink sludge', {
        suggests: ['waste=hazardous'],
        doubt: RENUMBERED,
      }),
      row('I-151.6', 'Refining used oil by hydro-treating or solvent extraction', {
        names: 'used oil re-refining, used oil recycling, जला तेल',
        settles: ['sells=oil'],
        suggests: ['waste=hazardous'],
        doubt: RENUMBERED,
      }),
      row(
        'I-151.7',
        'Refining used oil by thin-film evaporation, or by vacuum distillation with clay treatment',
        {
          names: 'used oil re-refining, used oil recycling, जला तेल',
          settles: ['sells=oil'],
          suggests: ['waste=hazardous'],
          doubt: RENUMBERED,
        },
      ),
      row('I-151.8', 'Recycling or reprocessing waste oil', {
        names: 'kala tel, काला तेल',
        suggests: ['sells=oil', 'waste=hazardous'],
        doubt:
          "CPCB's list of August 2026 is reported to number this entry 151.7. Quote its wording as well as its number.",
      }),
    ],
  }),
  factory('spent-catalyst-recycling', {
    title: 'Recovering metals from spent catalysts and non-lead batteries',
    names:
      'spent catalyst, catalyst recycling, dry battery recycling, nickel recovery, cobalt recovery, metal recovery, कैटेलिस्ट रीसाइक्लिंग',
    suggests: ['waste=hazardous'],
    related: ['hazardous-waste-recycling'],
    rows: [
      row('I-149.1', 'Both chemical (hydro) and furnace (pyro) recovery of metals'),
      row(
        'I-149.2',
        'Both chemical (hydro) and furnace (pyro) recovery of metals, on gas or another cleaner fuel and with no crushing',
      ),
      row('I-149.3', 'Furnace (pyro) recovery of metals, on coal or liquid fuel'),
      row('I-149.4', 'Furnace (pyro) recovery of metals, on gas or another cleaner fuel'),
      row('I-149.5', 'Chemical (hydro) recovery of metals only'),
    ],
  }),
  factory('hazardous-waste-processing', {
    title: 'Processing hazardous waste, spent acid and spent solvent',
    code: 'I-76',
    names:
      'solvent recovery, spent solvent, spent acid, hazardous waste pre-processing, सॉल्वेंट रिकवरी',
    suggests: ['waste=hazardous'],
    related: ['hazardous-waste-disposal', 'hazardous-waste-recycling'],
  }),
  trade('battery-collection', {
    title: 'Waste battery collection centres',
    code: 'I-220',
    names: 'battery scrap collection, old battery collection, used battery depot, पुरानी बैटरी संग्रह',
    related: ['hazardous-waste-recycling'],
  }),
  trade('used-cooking-oil-collection', {
    title: 'Used cooking oil collection centres',
    code: 'I-41',
    names: 'UCO, used cooking oil, waste cooking oil, इस्तेमाल किया खाद्य तेल',
  }),
  factory('tyre-pyrolysis', {
    title: 'Tyre pyrolysis oil (advanced batch automated or continuous plants)',
    code: 'I-175',
    names: 'tyre pyrolysis, TPO, tyre oil plant, waste tyre oil, टायर पायरोलिसिस, टायर तेल',
    settles: ['sells=tyres'],
  }),
  trade('vehicle-scrapping', {
    title: 'Scrapping vehicles, wagons and coaches',
    names:
      'vehicle scrapping, car scrap yard, RVSF, end of life vehicles, ELV, वाहन स्क्रैपिंग, गाड़ी कबाड़',
    suggests: ['site=industry'],
    rows: [
      row('I-153.1', 'Collecting, depolluting and dismantling vehicles, with no shredding', {
        suggests: ['waste=hazardous'],
      }),
      row('I-153.2', 'Collecting, depolluting, dismantling and shredding vehicles', {
        suggests: ['waste=hazardous'],
      }),
      row('I-153.3', 'A stand-alone common shredder'),
      row('I-153.4', 'Only collecting vehicles, with no depollution, dismantling or shredding'),
    ],
  }),
  factory('ship-breaking', {
    title: 'Ship breaking',
    code: 'I-155',
    names: 'ship recycling, ship breaking yard, shipbreaking, जहाज तोड़ना',
    suggests: ['scheduled=yes', 'waste=hazardous'],
  }),
  factory('common-effluent-plants', {
    title: 'Common effluent treatment plants',
    names: 'CETP, common ETP, सीईटीपी, साझा अपशिष्ट जल उपचार संयंत्र',
    suggests: ['waste=hazardous'],
    related: ['effluent-conveyance', 'sewage-treatment-plants'],
    rows: [
      row('II-A-1.1', 'A CETP with a multiple-effect evaporator (MEE) or spray drier'),
      row(
        'II-A-1.2',
        'A CETP with no evaporator or spray drier, or a common evaporator or spray drier on its own',
      ),
      row('II-A-1.3', 'A common plant for both sewage and effluent (CSETP)'),
    ],
  }),
  trade('effluent-conveyance', {
    title: 'Effluent conveyance projects',
    code: 'II-A-2',
    names: 'effluent pipeline, effluent channel, अपशिष्ट जल पाइपलाइन',
    related: ['common-effluent-plants'],
  }),
  factory('hazardous-waste-disposal', {
    title: 'Common hazardous waste disposal facilities',
    names: 'TSDF, hazardous waste landfill, hazardous waste incinerator, खतरनाक कचरा निपटान',
    suggests: ['scheduled=yes', 'waste=hazardous'],
    related: ['hazardous-waste-processing'],
    rows: [
      row('II-A-3.1', 'A facility with both a secured landfill and an incinerator'),
      row('II-A-3.2', 'A facility with only a secured landfill'),
      row('II-A-3.3', 'A facility with only an incinerator'),
    ],
  }),
  factory('biomedical-waste-facilities', {
    title: 'Common bio-medical waste treatment facilities',
    names:
      'CBWTF, CBMWTF, biomedical waste plant, medical waste incinerator, जैव चिकित्सा अपशिष्ट संयंत्र',
    suggests: ['scheduled=yes', 'waste=hazardous', 'waste=biomedical'],
    rows: [
      row('II-A-4.1', 'A common bio-medical waste facility, not on gas or another cleaner fuel'),
      row('II-A-4.2', 'A common bio-medical waste facility, on gas or another cleaner fuel'),
    ],
  }),
  trade('municipal-waste-facilities', {
    title: 'Municipal solid waste facilities',
    names:
      'municipal waste, MSW, garbage processing, solid waste plant, kachra plant, कचरा प्लांट, ठोस अपशिष्ट',
    suggests: ['site=industry'],
    related: ['compressed-biogas'],
    rows: [
      row('II-B-1.1', 'A sanitary landfill, alone or with recycling or refuse-derived fuel', {
        names: 'landfill, RDF plant',
        suggests: ['scheduled=yes'],
      }),
      row('II-B-1.2', 'A waste-to-energy power plant', { names: 'WTE, कचरे से बिजली' }),
      row('II-B-1.3', 'Bio-mining of old dumps', { names: 'biomining, legacy waste' }),
      row('II-B-1.4', 'Bio-methanation of 5 tonnes of municipal waste a day or more'),
      row('II-B-1.5', 'Composting 5 tonnes of municipal waste a day or more', {
        names: 'compost plant, कम्पोस्ट प्लांट',
      }),
      row('II-B-1.6', 'Material recovery from 5 tonnes of municipal waste a day or more', {
        names: 'MRF, material recovery facility, waste sorting',
      }),
    ],
  }),
  factory('demolition-waste-plants', {
    title: 'Construction and demolition waste plants',
    code: 'II-B-2',
    names: 'C&D waste, debris recycling, malba, मलबा प्रसंस्करण',
  }),
  trade('sewage-treatment-plants', {
    title: 'Sewage treatment plants',
    names: 'STP, sewage plant, sewerage treatment, एसटीपी, सीवेज ट्रीटमेंट प्लांट',
    related: ['common-effluent-plants'],
    rows: [
      row('II-B-3.1', 'A sewage plant of 5 million litres a day (MLD) or more'),
      row('II-B-3.2', 'A sewage plant of under 5 million litres a day (MLD)'),
    ],
  }),
  trade('fly-ash-disposal', {
    title: 'Fly ash export and disposal',
    code: 'III-16',
    names: 'fly ash handling, flyash export, ash disposal, फ्लाई ऐश निपटान',
  }),
];
