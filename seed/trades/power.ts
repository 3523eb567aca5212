import { factory, row, trade } from './kit';

export const power = [
  factory('power-plants', {
    title: 'Thermal and nuclear power plants',
    names:
      'power plant, power station, thermal power, captive power plant, bijli ghar, बिजलीघर, पावर प्लांट, ताप विद्युत',
    related: ['generator-sets', 'municipal-waste-facilities'],
    rows: [
      row('I-114.1', 'A power plant on coal', { suggests: ['scheduled=yes'] }),
      row('I-114.2', 'A power plant on liquid fuel', { suggests: ['scheduled=yes'] }),
      row('I-114.3', 'A power plant on biomass', {
        names: 'bagasse cogeneration, rice husk power',
      }),
      row('I-114.4', 'A nuclear plant of more than 220 MW', {
        names: 'atomic power, परमाणु ऊर्जा',
        suggests: ['scheduled=yes'],
      }),
      row('I-114.5', 'A nuclear plant of up to 220 MW', {
        names: 'atomic power, परमाणु ऊर्जा',
        suggests: ['scheduled=yes'],
      }),
      row('I-114.6', 'A power plant on gas', { names: 'gas turbine', suggests: ['scheduled=yes'] }),
    ],
  }),
  factory('hydel-power', {
    title: 'Hydel power and pumped storage',
    names: 'hydro power, hydroelectric, hydel project, pumped storage, जल विद्युत, पनबिजली',
    rows: [
      row('IV-1.1', 'A hydel plant of more than 50 MW', { suggests: ['scheduled=yes'] }),
      row('IV-1.2', 'A hydel plant of more than 25 MW and up to 50 MW', {
        suggests: ['scheduled=yes'],
        doubt:
          "The copies of CPCB's list that we read give the lower limit as 25 MVA. We take it to mean 25 MW.",
      }),
      row('IV-1.3', 'A hydel plant of up to 25 MW', { names: 'small hydro, mini hydel' }),
    ],
  }),
  trade('solar-and-wind-power', {
    title: 'Solar and wind power generation',
    code: 'I-139',
    names:
      'solar plant, solar farm, solar park, rooftop solar, wind farm, windmill, wind turbine, सौर ऊर्जा, सोलर प्लांट, पवन ऊर्जा',
    suggests: ['site=industry'],
    related: ['solar-modules'],
  }),
  trade('generator-sets', {
    title: 'Stand-alone generator sets (1 MVA or more in all)',
    names: 'DG set, genset, diesel generator, generator, backup power, जनरेटर, डीजी सेट',
    related: ['mobile-towers', 'power-plants'],
    rows: [
      row(
        'III-1.1',
        'Generators of 1 MVA (1,000 kVA) or more in all, on diesel or another liquid fuel',
        { suggests: ['waste=hazardous'] },
      ),
      row(
        'III-1.2',
        'Generators of 1 MVA (1,000 kVA) or more in all, on gas or another cleaner fuel',
        { names: 'gas genset' },
      ),
    ],
  }),
  trade('mobile-towers', {
    title: 'Mobile towers with generators',
    code: 'I-86',
    names: 'mobile tower, telecom tower, cell tower, मोबाइल टावर',
    related: ['generator-sets'],
  }),
  factory('compressed-biogas', {
    title: 'Compressed biogas (CBG) plants',
    names: 'CBG, bio CNG, biogas plant, biomethane, बायोगैस, बायो सीएनजी',
    doubt:
      'CPCB issued a direction on these plants on 25 March 2025, which we have not seen. The category may have changed, so ask your Board.',
    related: ['household-biogas', 'municipal-waste-facilities'],
    rows: [
      row('I-67.1', 'Biogas from municipal solid waste'),
      row(
        'I-67.2',
        'Biogas from industrial or process waste, such as press mud, sludge, molasses or effluent',
      ),
      row('I-67.3', 'Biogas from crop residue, such as straw or Napier grass', {
        names: 'parali, पराली',
      }),
      row('I-67.4', 'Biogas from animal waste, such as dung or poultry litter'),
      row(
        'I-67.5',
        'Biogas with fermented organic manure (FOM and LFOM) as by-products, no wastewater discharge, and no industrial or process waste',
        {
          doubt:
            "The exemption is narrower than CPCB's entry: the plant must discharge no wastewater and use no industrial or process waste. CPCB also issued a direction on these plants on 25 March 2025, which we have not seen, so ask your Board.",
        },
      ),
    ],
  }),
  trade('household-biogas', {
    title: 'Household biogas plants',
    code: 'III-19',
    names: 'gobar gas, biodigester, home biogas, गोबर गैस',
    related: ['compressed-biogas'],
  }),
  factory('hydrogen-and-ammonia', {
    title: 'Hydrogen and ammonia (no captive fossil-fuel power plant)',
    names: 'hydrogen plant, ammonia plant, हाइड्रोजन, अमोनिया',
    rows: [
      row('I-68.1', 'Ammonia, from hydrogen made by pyrolysis or gasification'),
      row(
        'I-68.2',
        'Ammonia, from hydrogen made by electrolysis on renewable power, 15 tonnes a day or more',
        { names: 'green ammonia' },
      ),
      row(
        'I-68.3',
        'Ammonia, from hydrogen made by electrolysis on renewable power, under 15 tonnes a day',
        { names: 'green ammonia' },
      ),
      row('I-68.4', 'Hydrogen by pyrolysis or gasification'),
      row(
        'I-68.5',
        'Hydrogen by electrolysis of raw or sea water on renewable power, 2.5 tonnes a day or more',
        { names: 'green hydrogen' },
      ),
      row(
        'I-68.6',
        'Hydrogen by electrolysis of raw or sea water on renewable power, under 2.5 tonnes a day',
        { names: 'green hydrogen' },
      ),
      row(
        'I-68.7',
        "Hydrogen by electrolysis on renewable power, built and run (BOO, BOOT or BOT) inside the user's factory, on its demineralised water and utilities",
        { names: 'green hydrogen' },
      ),
    ],
  }),
];
