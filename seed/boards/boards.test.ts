import { expect, test } from 'vitest';
import { STATES } from '../../domain/compliance/states';
import { boards } from '.';

const statesWhere = (holds: (board: (typeof boards)[number]) => unknown) =>
  boards.filter(holds).map(({ state }) => state);

test('each of the 36 states and territories has one Board', () => {
  expect(boards.map(({ state }) => state).sort()).toEqual(Object.keys(STATES).sort());
  expect(boards).toHaveLength(36);
});

test('only the 15 portals with a source have an address, and the rest say so', () => {
  expect(statesWhere(({ portal }) => portal?.href)).toHaveLength(15);
  expect(statesWhere(({ unconfirmed }) => /found no (address|consent)/.test(unconfirmed!))).toEqual(
    statesWhere(({ portal }) => !portal?.href),
  );
});

test("groundwater is the centre's in 19 and the state's in 17, with one source for 26", () => {
  expect(statesWhere(({ groundwaterBy }) => groundwaterBy === 'centre')).toHaveLength(19);
  expect(statesWhere(({ groundwaterBy }) => groundwaterBy === 'state')).toHaveLength(17);
  expect(statesWhere(({ unconfirmed }) => unconfirmed?.includes('one consultant'))).toHaveLength(
    26,
  );
});

test("a state that departs from CPCB's list says how", () => {
  expect(statesWhere(({ categoryList }) => categoryList === 'own')).toEqual(['DL']);
  expect(statesWhere(({ categoryList }) => categoryList === 'extended')).toEqual(['HR', 'MH']);
  expect(statesWhere((each) => each.categoryList !== 'national' && !each.differences)).toEqual([]);
});
