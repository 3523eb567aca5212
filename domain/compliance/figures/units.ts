import type { FigureQuestion } from '../questions';

export interface Unit {
  measure: FigureQuestion['measure'];
  label: string;
  /** Exactly, in square metres, cubic metres or kilograms. */
  size: string;
  /** Matches the unit as typed, once case, spaces, full stops and the Hindi nukta are gone. */
  spellings: RegExp;
}

const METRE_IN_FULL = '(?:mtrs?|met(?:re|er)s?|मीटर)';
const METRE = `(?:ms?|mts?|${METRE_IN_FULL})`;
const SQUARE = '(?:sq|sqr|square|वर्ग)';
const FOOT = '(?:f|ft|fts|feets?|foot|फुट|फीट)';
const LITRE = '(?:lts?|ltrs?|lit|lit(?:re|er)s?|लीटर)';
const DAILY = '(?:(?:/|per|a)(?:d|day)|daily)?';

const unit = (measure: Unit['measure'], label: string, size: string, spellings: string): Unit => ({
  measure,
  label,
  size,
  spellings: new RegExp(`^(?:${spellings})${measure === 'area' ? '' : DAILY}$`),
});

export const UNITS = {
  // Of an area, people say 'feet', 'metres' and 'yards' and leave out the 'square'.
  sqm: unit('area', 'sq m', '1', `${SQUARE}${METRE}|${METRE}(?:sq|square)|smt|${METRE_IN_FULL}`),
  sqft: unit(
    'area',
    'sq ft',
    '0.09290304',
    `(?:s|${SQUARE})${FOOT}|${FOOT}(?:sq|square)|(?!f$)${FOOT}`,
  ),
  sqyd: unit('area', 'sq yd', '0.83612736', `${SQUARE}?(?:yds?|yrds?|yards?|ga[jz]|गज)|ydsq`),
  acre: unit('area', 'acres', '4046.8564224', 'ac|acs|acres?|एकड'),
  ha: unit('area', 'ha', '10000', 'ha|hect?|hectares?|hectors?|हेक्टेयर'),
  guntha: unit('area', 'guntha', '101.17141056', 'gunth?as?|gunthe'),
  cent: unit('area', 'cents', '40.468564224', 'cents?'),
  kld: unit('water', 'KLD', '1', `kl|klp?d|kilo${LITRE}|cmd|cbm|(?:cu|cubic)${METRE}|mcube`),
  litre: unit('water', 'litres a day', '0.001', `${LITRE}|lpd`),
  mld: unit('water', 'MLD', '1000', 'mld'),
  kg: unit('weight', 'kg a day', '1', 'kgs?|kilos?|kilograms?'),
  tonne: unit('weight', 'tonnes a day', '1000', 't|mt|tpd|tons?|tonnes?'),
} as const;

export type UnitName = keyof typeof UNITS;

/** The units in the list beside an area. Their names are part of visitors' saved addresses. */
export const AREA_UNITS = {
  sqm: 'Square metres',
  sqft: 'Square feet',
  sqyd: 'Square yards (gaj)',
  acre: 'Acres',
  ha: 'Hectares',
} as const satisfies Partial<Record<UnitName, string>>;

export function unitNamed(spelling: string, measure: Unit['measure']): UnitName | undefined {
  const squeezed = spelling.toLowerCase().replace(/[\s.-]|\u093c/g, '');
  return (Object.keys(UNITS) as UnitName[]).find(
    (name) => UNITS[name].measure === measure && UNITS[name].spellings.test(squeezed),
  );
}
