import sharp from 'sharp';
import { FOREST, LEAF, LIME, lit, shaded } from './colour';
import { polar, times } from './geometry';
import { at, disc, element, polygon, rect, ring, shape, stroke, svg, type Markup } from './svg';

// What stands in for a firm's own portraits, clients' logos and papers. None is of anyone.

const HAIR = '#16241e';

const SHORT_HAIR = shape(
  'M262 400C232 250 320 196 410 200c104-8 160 70 128 200-8-50-24-78-50-98-60 26-130 26-184 8-24 20-36 50-42 90Z',
  HAIR,
);
const PARTED_HAIR = shape(
  'M256 430C228 270 310 204 400 204s172 66 144 226C524 360 450 340 412 284 376 344 278 356 256 430Z',
  HAIR,
);
const HARD_HAT = [
  shape('M250 350a150 160 0 0 1 300 0Z', '#fbfaf2'),
  rect([378, 180, 44, 160], '#e6e6d6', 18),
  rect([222, 332, 356, 36], '#e6e6d6', 18),
];

/** A sitter with no face: ground, skin, clothes, what lies behind the head and what lies on it. */
const SITTERS = [
  { ground: '#dbe8c4', skin: '#b57d55', coat: FOREST, behind: [], over: SHORT_HAIR },
  {
    ground: '#bfdad6',
    skin: '#c8926a',
    coat: '#fbfaf2',
    behind: disc([400, 196], 66, HAIR),
    over: PARTED_HAIR,
  },
  { ground: '#ecdfbd', skin: '#96623f', coat: '#2f7479', behind: [], over: HARD_HAT },
  {
    ground: '#c8dcc0',
    skin: '#ab714b',
    coat: '#b9683f',
    behind: rect([232, 250, 336, 440], HAIR, 150),
    over: PARTED_HAIR,
  },
] as const;

export function portrait(sitter: 0 | 1 | 2 | 3): string {
  const { ground, skin, coat, behind, over } = SITTERS[sitter];
  return svg(
    [0, 0, 800, 1000],
    rect([0, 0, 800, 1000], ground),
    disc([400, 430], 320, lit(ground, 0.45)),
    times(3, (step) => ring([400, 430], 390 + step * 70, lit(ground, 0.45), 3)),
    behind,
    shape('M70 1000C70 770 170 700 330 660h140c160 40 260 110 260 340Z', coat),
    polygon(
      [
        [312, 664],
        [488, 664],
        [400, 900],
      ],
      sitter === 1 ? LEAF : '#fbfaf2',
    ),
    shape('M344 520h112v140l-56 84-56-84Z', shaded(skin, 0.2)),
    stroke('M306 672 272 760l128 200 128-200-34-88', shaded(coat, 0.22), 6),
    [262, 538].map((x) => disc([x, 430], 26, shaded(skin, 0.1))),
    element('ellipse', { cx: 400, cy: 410, rx: 138, ry: 178, fill: skin }),
    over,
  );
}

const word = (text: string, x: number, y: number, size: number, fill: string, more = {}): string =>
  element(
    'text',
    { x, y, fill, 'font-size': size, 'font-family': 'DejaVu Sans', 'font-weight': 700, ...more },
    text,
  );

const CENTRED = { 'text-anchor': 'middle' };
const SERIF = { 'font-family': 'DejaVu Serif' };
const petals = (count: number, draw: Markup): Markup =>
  times(count, (step) => at([0, 0], (step * 360) / count, draw));

/** A trade's name with a mark, in the shapes that logos come in: long, square and stacked. */
export const TRADE_LOGOS: Record<string, () => string> = {
  textiles: () =>
    svg(
      [0, 0, 560, 120],
      times(3, (row) => stroke(`M12 ${30 + row * 30}q25-26 50 0t50 0`, '#2f7479', 13)),
      word('Textiles', 140, 90, 88, '#1f4f53', SERIF),
    ),
  pharma: () =>
    svg(
      [0, 0, 540, 130],
      at(
        [62, 65],
        -45,
        rect([-62, -28, 124, 56], '#a9c94a', 28),
        shape('M0-28h34a28 28 0 0 1 0 56H0Z', LEAF),
      ),
      word('pharma', 142, 94, 92, LEAF),
    ),
  foundry: () =>
    svg(
      [0, 0, 320, 280],
      at(
        [160, 100],
        0,
        petals(8, rect([-17, -96, 34, 50], '#9a4f2b', 6)),
        ring([0, 0], 52, '#9a4f2b', 38),
      ),
      word('FOUNDRY', 160, 268, 56, '#3c2a20', CENTRED),
    ),
  builders: () =>
    svg(
      [0, 0, 620, 130],
      times(3, (step) => rect([step * 38, 70 - step * 32, 30, 50 + step * 32], '#2b4a6b', 3)),
      word('BUILDERS', 132, 112, 86, '#2b4a6b'),
    ),
  foods: () =>
    svg(
      [0, 0, 280, 280],
      disc([140, 140], 138, '#8a5a12'),
      times(24, (step) => disc(polar(120, step * 15, [140, 140]), 4, '#f6e7bf')),
      word('Foods', 140, 162, 62, '#fff', { ...CENTRED, ...SERIF }),
    ),
  paper: () =>
    svg(
      [0, 0, 440, 130],
      polygon(
        [
          [0, 66],
          [116, 6],
          [84, 124],
        ],
        FOREST,
      ),
      polygon(
        [
          [116, 6],
          [44, 94],
          [48, 128],
        ],
        LIME,
      ),
      word('Paper', 136, 96, 92, FOREST, SERIF),
    ),
};

export const flatPng = (drawing: string): Promise<Buffer> =>
  sharp(Buffer.from(drawing)).png({ palette: true }).toBuffer();

/** One A4 page, in a font that every reader has. Its text must be ASCII, without brackets. */
function samplePdf(title: string, lines: string[]): string {
  const write = (text: string, size: number, top: number): string =>
    `BT /F ${size} Tf 56 ${842 - top} Td (${text}) Tj ET`;
  const page = [
    '0.05 0.2 0.16 rg 0 692 595 150 re f 0.8 0.92 0.42 rg',
    write('SAMPLE, TO BE REPLACED', 11, 62),
    '1 g',
    write(title, 24, 104),
    '0.07 0.15 0.12 rg',
    ...lines.map((line, row) => write(line, 12, 204 + row * 28)),
  ].join('\n');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R /Lang (en-IN) >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>',
    `<< /Length ${page.length} >>\nstream\n${page}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    `<< /Title (Sample: ${title}) >>`,
  ];
  let file = '%PDF-1.4\n';
  // The table at the end gives the byte at which each object starts.
  const table = objects.map((object, index) => {
    const start = String(file.length).padStart(10, '0');
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${start} 00000 n \n`;
  });
  const size = objects.length + 1;
  const trailer = `trailer\n<< /Size ${size} /Root 1 0 R /Info 6 0 R >>\nstartxref\n${file.length}`;
  return `${file}xref\n0 ${size}\n0000000000 65535 f \n${table.join('')}${trailer}\n%%EOF\n`;
}

export const PAPERS: Record<string, () => string> = {
  'sample-certificate': () =>
    samplePdf('Certificate of accreditation', [
      'This page shows where a certificate goes. No body issued it, and it certifies nothing.',
      'In the Studio, open Accreditations and upload the real one in its place.',
    ]),
  'sample-consent-papers': () =>
    samplePdf('Papers for a consent application', [
      '1.  Proof that you own or lease the land',
      '2.  A site plan that shows drains, stacks and stores',
      '3.  Products and raw materials, with monthly quantities',
      '4.  A flow chart of the process, and a water balance',
      '5.  Details of the treatment plant and of air pollution control',
      '6.  A certificate of the capital invested',
      'Each State Board has its own list. This one is only an example.',
    ]),
  'sample-firm-profile': () =>
    samplePdf('Profile of the firm', [
      'A profile for tenders says who you are, what you do and for whom you have done it.',
      'In the Studio, open Downloads and upload your own in place of this page.',
    ]),
};
