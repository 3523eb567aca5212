import { factory, row, trade } from './kit';

export const woodAndPaper = [
  factory('saw-mills', {
    title: 'Saw mills',
    code: 'I-164',
    names:
      'sawmill, saw mill, timber cutting, band saw, aara machine, ara mill, आरा मशीन, आरा मिल, लकड़ी चिराई',
    related: ['wood-seasoning', 'carpentry'],
  }),
  factory('wood-seasoning', {
    title: 'Steam seasoning of wood',
    code: 'I-184',
    names: 'timber seasoning, seasoning kiln, wood drying, लकड़ी सीजनिंग',
    related: ['saw-mills'],
  }),
  factory('wood-and-bamboo-powder', {
    title: 'Pulverising bamboo and scrap wood',
    code: 'I-185',
    names: 'wood powder, bamboo powder, wood flour, लकड़ी पाउडर, बांस पाउडर',
  }),
  factory('plywood', {
    title: 'Plywood, veneer and laminates (biomass boiler or heater, no resin plant)',
    code: 'I-126',
    names:
      'plywood, ply factory, veneer, laminate, block board, particle board, MDF board, प्लाईवुड, प्लाई',
    related: ['synthetic-resins', 'modular-furniture'],
  }),
  factory('modular-furniture', {
    title: 'Modular furniture, partition boards and wooden boxes',
    names:
      'modular furniture, modular kitchen, MDF furniture, office furniture, ceiling tiles, partition board, wooden boxes, packing cases, मॉड्यूलर फर्नीचर, लकड़ी की पेटी',
    related: ['carpentry', 'plywood'],
    rows: [
      row('I-59.1', 'Modular furniture, boards or boxes, with a boiler'),
      row('I-59.2', 'Modular furniture, boards or boxes, with no boiler'),
    ],
  }),
  factory('carpentry', {
    title: 'Carpentry and wooden furniture',
    names:
      'carpenter, furniture, wooden furniture, woodwork, wooden doors, badhai, बढ़ई, फर्नीचर, लकड़ी का काम',
    related: ['steel-furniture', 'saw-mills', 'modular-furniture'],
    rows: [
      row('I-60.1', 'Carpentry with powered machines and spray painting'),
      row('I-60.2', 'Carpentry with powered machines, and no spray painting'),
    ],
  }),
  factory('briquettes', {
    title: 'Coal, coke and biomass briquettes',
    code: 'I-10',
    names:
      'briquette, briquetting plant, biomass briquettes, coal briquettes, white coal, bio coal, ब्रिकेट',
  }),
  factory('pulp-and-paper-mills', {
    title: 'Pulp and paper mills (wood or farm residue)',
    names:
      'paper mill, pulp mill, paper factory, paperboard, bagasse paper, kagaz mill, पेपर मिल, कागज मिल, कागज कारखाना',
    suggests: ['scheduled=yes'],
    related: ['recycled-paper-mills'],
    rows: [
      row('I-115.1', 'Bleached chemical pulp, paper or board'),
      row(
        'I-115.2',
        'Chemical pulp, paper or board that is unbleached, or bleached totally chlorine free (TCF)',
      ),
      row(
        'I-115.3',
        'Bleached grades of chemical pulp, paper or board, by totally chlorine free (TCF) bleaching',
      ),
    ],
  }),
  factory('recycled-paper-mills', {
    title: 'Paper mills that use waste paper',
    names:
      'paper mill, recycled paper, waste paper mill, kraft paper mill, duplex board, paper recycling, पेपर मिल, रद्दी से कागज',
    related: ['waste-paper-baling', 'pulp-and-paper-mills'],
    rows: [
      row('I-116.1', 'Paper from waste paper, with bleaching'),
      row('I-116.2', 'Paper from waste paper, with no bleaching, 15 tonnes a day or more'),
      row('I-116.3', 'Paper from waste paper, with no bleaching, under 15 tonnes a day'),
    ],
  }),
  trade('waste-paper-baling', {
    title: 'Baling waste paper',
    code: 'I-12',
    names: 'paper baling, baling press, waste paper bundling, raddi, रद्दी, रद्दी की गांठ',
    suggests: ['site=industry'],
    related: ['recycled-paper-mills'],
  }),
  factory('corrugated-boxes', {
    title: 'Cardboard boxes and paper products (no boiler or papermaking)',
    code: 'I-31',
    names:
      'corrugated box, carton, cardboard, packaging boxes, paper bags, paper cups, paper plates, gatta factory, paper dona, गत्ता, गत्ते का डिब्बा, पेपर कप, पेपर प्लेट',
    related: ['coated-paper', 'printing-presses', 'stationery'],
  }),
  factory('coated-paper', {
    title: 'Insulation and other coated papers',
    code: 'I-130',
    names: 'coated paper, insulation paper, paper coating, wax paper, कोटेड पेपर',
    related: ['paper-covered-wire', 'corrugated-boxes'],
  }),
  factory('fibre-packaging', {
    title: 'Packaging from vegetable or other non-asbestos fibre',
    code: 'I-131',
    names: 'fibre packaging, packing material, vegetable fibre yarn, रेशे की पैकिंग सामग्री',
  }),
  factory('printing-presses', {
    title: 'Printing presses',
    code: 'I-127',
    names:
      'printing press, offset printing, newspaper printing, book printing, gravure, rotogravure, chhapakhana, प्रिंटिंग प्रेस, छापाखाना, छपाई',
    related: ['flex-printing', 'printing-blocks'],
  }),
  factory('flex-printing', {
    title: 'Digital printing on flex and vinyl (more than 5 machines)',
    code: 'I-124',
    names:
      'flex printing, vinyl printing, banner printing, digital printing, hoardings, फ्लेक्स प्रिंटिंग',
    related: ['small-flex-printing', 'printing-presses'],
  }),
  trade('small-flex-printing', {
    title: 'Small flex and vinyl printing (fewer than 5 machines)',
    code: 'EX-63',
    names:
      'flex printing, flex shop, banner printing, digital printing, sticker printing, फ्लेक्स प्रिंटिंग, बैनर',
    suggests: ['site=industry'],
    related: ['flex-printing'],
  }),
  factory('printing-blocks', {
    title: 'Printing blocks (no foundry, not wooden)',
    code: 'I-14',
    names: 'printing block making, block maker, छपाई ब्लॉक',
    related: ['printing-presses'],
  }),
  factory('stationery', {
    title: 'Stationery (by cutting, binding or assembling)',
    code: 'EX-77',
    names:
      'notebooks, exercise books, registers, files and folders, envelopes, book binding, स्टेशनरी, कॉपी, लिफाफा, जिल्दसाजी',
    related: ['fountain-pens', 'pins-and-clips', 'cutting-and-stitching', 'corrugated-boxes'],
  }),
  factory('fountain-pens', {
    title: 'Assembling fountain pens',
    code: 'I-136',
    names: 'fountain pen, pen assembly, पेन, कलम',
    related: ['stationery'],
  }),
];
