import { factory, row, trade } from './kit';

export const engineering = [
  factory('fabrication', {
    title: 'Engineering and fabrication (dry, with no heat treatment, finishing or painting)',
    code: 'I-51',
    names:
      'fabrication, engineering works, welding shop, sheet metal, steel fabrication, laser cutting, press shop, फैब्रिकेशन, वेल्डिंग, इंजीनियरिंग वर्क्स',
    related: [
      'machining-and-hand-tools',
      'assembly-workshops',
      'almirahs-and-grills',
      'electroplating-and-heat-treatment',
      'spray-painting',
    ],
  }),
  factory('machining-and-hand-tools', {
    title: 'Machined metalwork and hand tools (no heat or surface treatment, or spray painting)',
    code: 'I-209',
    names:
      'machine shop, CNC machining, lathe, turning, machined auto parts, tool room, hand tools, kharad, खराद, लेथ मशीन, औजार',
    related: [
      'assembly-workshops',
      'electroplating-and-heat-treatment',
      'spray-painting',
      'fabrication',
    ],
  }),
  factory('assembly-workshops', {
    title:
      'Assembly units and mechanical workshops (no heat or surface treatment, or spray painting)',
    code: 'I-189',
    names:
      'assembly unit, mechanical workshop, machine assembly, pump assembly, असेंबली यूनिट, वर्कशॉप',
    related: [
      'vehicle-service-stations',
      'spray-painting',
      'fabrication',
      'machining-and-hand-tools',
    ],
  }),
  factory('almirahs-and-grills', {
    title: 'Almirahs and grills (dry mechanical process)',
    code: 'I-3',
    names: 'almirah, almari, steel cupboard, window grills, gate and grill, अलमारी, ग्रिल',
    related: ['steel-furniture', 'fabrication'],
  }),
  factory('steel-furniture', {
    title: 'Steel furniture',
    names: 'metal furniture, steel racks, steel chairs, iron beds, स्टील फर्नीचर, लोहे का फर्नीचर',
    related: ['carpentry', 'almirahs-and-grills'],
    rows: [
      row('I-63.1', 'Steel furniture, with spray painting'),
      row('I-63.2', 'Steel furniture, with no spray painting'),
    ],
  }),
  factory('pressed-utensils', {
    title: 'Aluminium, brass and bell-metal utensils from circles (dry process)',
    code: 'I-107',
    names: 'utensils, aluminium utensils, brass utensils, kansa, bartan, बर्तन, पीतल के बर्तन, कांसा',
    suggests: ['sells=metals'],
    related: ['hardware-and-utensils'],
  }),
  factory('hardware-and-utensils', {
    title: 'Household hardware and utensils (no heat or surface treatment, or effluent)',
    code: 'EX-73',
    names:
      'hardware, hinges, door handles, tower bolts, steel utensils, kitchenware, bartan, हार्डवेयर, बर्तन, कब्जा',
    related: ['electroplating-and-heat-treatment', 'pressed-utensils'],
  }),
  factory('metal-caps-and-containers', {
    title: 'Metal caps and containers',
    code: 'I-108',
    names: 'tin containers, tin cans, bottle caps, crown caps, metal boxes, टिन का डिब्बा, ढक्कन',
  }),
  factory('pins-and-clips', {
    title: 'Paper pins and clips',
    code: 'I-138',
    names: 'paper pins, U-clips, paper clips, alpin, आलपिन, क्लिप',
    related: ['stationery'],
  }),
  factory('automobile-plants', {
    title: 'Integrated automobile plants',
    code: 'I-1',
    names:
      'automobile manufacturing, car factory, vehicle manufacturing, truck plant, motorcycle factory, वाहन निर्माण, कार फैक्ट्री',
    settles: ['sells=vehicles'],
    suggests: ['waste=hazardous'],
    related: ['assembly-workshops'],
  }),
  factory('bicycle-assembly', {
    title: 'Assembling bicycles and prams',
    code: 'I-11',
    names: 'bicycle, cycle factory, baby carriage, pram, tricycle, cycle rickshaw, साइकिल',
  }),
  trade('diesel-pump-repair', {
    title: 'Diesel pump repair (dry process)',
    code: 'I-45',
    names: 'diesel pump servicing, fuel pump repair, pump repair, डीजल पंप मरम्मत',
    suggests: ['site=industry'],
  }),
  trade('motor-repair', {
    title: 'Repairing electric motors and generators (dry process)',
    code: 'I-146',
    names: 'motor rewinding, motor winding, generator repair, मोटर वाइंडिंग, मोटर मरम्मत',
    suggests: ['site=industry'],
  }),
  factory('transformers', {
    title: 'Making and repairing transformers (dry process)',
    code: 'I-174',
    names: 'transformer manufacturing, transformer repair, ट्रांसफार्मर',
  }),
  factory('paper-covered-wire', {
    title: 'Paper covering of copper and aluminium wire (dry process)',
    code: 'EX-65',
    names: 'DPC wire, paper covered conductor, paper insulated wire, डीपीसी तार',
    related: ['coated-paper', 'wire-drawing'],
  }),
  factory('electronics-assembly', {
    title: 'Assembling electrical and electronic goods (dry process)',
    code: 'I-50',
    names:
      'electronics, electronics assembly, mobile phone assembly, circuit board assembly, control panels, switchgear, fans, home appliances, inverters, इलेक्ट्रॉनिक्स, बिजली का सामान',
    suggests: ['sells=electronics'],
    related: ['lamp-assembly', 'coolers-and-air-conditioners', 'semiconductors'],
  }),
  factory('lamp-assembly', {
    title: 'Assembling bulbs and lamps',
    code: 'I-49',
    names: 'LED bulb, LED lights, CFL, bulb factory, बल्ब, एलईडी बल्ब',
    suggests: ['sells=electronics'],
    related: ['electronics-assembly'],
  }),
  trade('coolers-and-air-conditioners', {
    title: 'Assembling and servicing coolers and air conditioners',
    code: 'I-38',
    names: 'air cooler, desert cooler, AC repair, AC servicing, AC assembly, कूलर, एसी मरम्मत',
    suggests: ['site=industry'],
    related: ['electronics-assembly'],
  }),
  factory('scientific-instruments', {
    title: 'Assembling scientific and mathematical instruments',
    code: 'I-80',
    names: 'lab instruments, geometry box, measuring instruments, वैज्ञानिक उपकरण',
  }),
  factory('batteries', {
    title: 'Battery manufacture',
    names: 'battery, battery factory, बैटरी, बैटरी फैक्ट्री',
    settles: ['sells=batteries'],
    related: ['hazardous-waste-recycling'],
    rows: [
      row('I-9.1', 'Making lead-acid batteries, other than micro-scale assembly and charging', {
        names: 'lead acid battery, inverter battery, car battery',
        suggests: ['waste=hazardous'],
      }),
      row(
        'I-9.2',
        'Dry cells (not their electrodes), or micro-scale assembly and charging of lead-acid batteries',
        { names: 'dry cell, torch cell' },
      ),
      row('I-9.3', 'Batteries other than lead-acid, with no boiler', {
        names: 'lithium ion battery, EV battery, लिथियम बैटरी',
      }),
    ],
  }),
  factory('semiconductors', {
    title: 'Semiconductors and displays',
    names: 'semiconductor, chip manufacturing, microchips, सेमीकंडक्टर, चिप',
    related: ['electronics-assembly'],
    rows: [
      row('I-163.1', 'A semiconductor fab', { names: 'wafer fab', suggests: ['waste=hazardous'] }),
      row('I-163.2', 'A display fab', { names: 'display panels', suggests: ['waste=hazardous'] }),
      row('I-163.3', 'A fab for sensors, compound semiconductors or silicon photonics', {
        suggests: ['waste=hazardous'],
      }),
      row('I-163.4', 'Assembling, testing, marking and packaging chips (ATMP)', { names: 'OSAT' }),
    ],
  }),
  factory('solar-modules', {
    title: 'Solar modules and other renewable energy equipment',
    code: 'I-167',
    names:
      'solar panel manufacturing, solar module, PV module, solar water heater, सोलर पैनल निर्माण',
    suggests: ['sells=electronics'],
    related: ['solar-and-wind-power'],
  }),
];
