import { quoted, UNSURE, valuesOf } from './answers';
import { plainly, UnclearAnswer } from '../read-number';
import { allOf } from '../indian-format';

/** India's states and union territories. The codes are part of visitors' saved addresses. */
export const STATES = {
  AN: 'Andaman and Nicobar Islands',
  AP: 'Andhra Pradesh',
  AR: 'Arunachal Pradesh',
  AS: 'Assam',
  BR: 'Bihar',
  CH: 'Chandigarh',
  CG: 'Chhattisgarh',
  DN: 'Dadra and Nagar Haveli and Daman and Diu',
  DL: 'Delhi',
  GA: 'Goa',
  GJ: 'Gujarat',
  HR: 'Haryana',
  HP: 'Himachal Pradesh',
  JK: 'Jammu and Kashmir',
  JH: 'Jharkhand',
  KA: 'Karnataka',
  KL: 'Kerala',
  LA: 'Ladakh',
  LD: 'Lakshadweep',
  MP: 'Madhya Pradesh',
  MH: 'Maharashtra',
  MN: 'Manipur',
  ML: 'Meghalaya',
  MZ: 'Mizoram',
  NL: 'Nagaland',
  OD: 'Odisha',
  PY: 'Puducherry',
  PB: 'Punjab',
  RJ: 'Rajasthan',
  SK: 'Sikkim',
  TN: 'Tamil Nadu',
  TG: 'Telangana',
  TR: 'Tripura',
  UP: 'Uttar Pradesh',
  UK: 'Uttarakhand',
  WB: 'West Bengal',
} as const;

export type StateCode = keyof typeof STATES;

export const isState = (code: unknown): code is StateCode =>
  typeof code === 'string' && Object.hasOwn(STATES, code);

/** The codes in a stored list of states, whatever was stored. */
export const statesIn = (stored: unknown): StateCode[] =>
  Array.isArray(stored) ? stored.filter(isState) : [];

export const showStates = (codes: StateCode[]): string =>
  allOf(codes.map((code) => STATES[code]).sort());

/** For a list to choose from. */
export const STATES_BY_NAME: [code: string, name: string][] = Object.entries(STATES).sort(
  ([, a], [, b]) => a.localeCompare(b),
);

/** Whose list gives a unit its category in a state. */
export const CATEGORY_LISTS = {
  national: "CPCB's list",
  extended: "CPCB's list, with sectors of the state's own added",
  own: "The state's own list, in place of CPCB's",
} as const;

export const GROUNDWATER_REGULATORS = {
  centre: 'The Central Ground Water Authority',
  state: 'The state itself',
} as const;

/** As much of a state's Board as the checker reasons with. */
export interface Board {
  state: StateCode;
  title: string;
  categoryList?: string | null;
  groundwaterBy?: string | null;
  groundwaterAuthority?: string | null;
}

export type StateAnswer = StateCode | typeof UNSURE;

/** The state with this code or name, in any case. */
export function stateNamed(typed: string): StateCode | undefined {
  const wanted = plainly(typed);
  return (Object.keys(STATES) as StateCode[]).find((code) =>
    [code, STATES[code]].some((spelling) => spelling.toLowerCase() === wanted),
  );
}

/** The `state` in an address. Throws UnclearAnswer. */
export function readState(query: URLSearchParams): StateAnswer | undefined {
  const states = valuesOf(query, 'state').map((typed) => {
    const state = plainly(typed) === UNSURE ? UNSURE : stateNamed(typed);
    if (state) return state;
    throw new UnclearAnswer(
      `${quoted(typed)} is not one of the states: ${Object.keys(STATES).join(', ')}.`,
    );
  });
  if (new Set(states).size > 1) throw new UnclearAnswer('Choose only one state.');
  return states[0];
}
