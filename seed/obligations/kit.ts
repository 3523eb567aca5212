import type { DueDate, Obligation, RuleCase } from '../../schemas/sanity-types';
import type { CHOICE_QUESTIONS } from '../../domain/compliance/choice-questions';
import type { DERIVED_QUESTIONS } from '../../domain/compliance/derived-questions';
import type { FigureComparison, Period } from '../../domain/compliance/obligations';
import { conditionType, type FigureName } from '../../domain/compliance/questions';
import type { Seed } from '../kit/document';
import { reference } from '../kit/parts';

type Condition = Seed<NonNullable<RuleCase['conditions']>[number]>;
type Choices = typeof CHOICE_QUESTIONS & typeof DERIVED_QUESTIONS;
type ChoiceName = keyof Choices;
type Value<Name extends ChoiceName> = Choices[Name]['choices'][number]['value'];

const RESEARCHED_ON = '2026-12-25';

export { YOUR_BOARD as BOARD } from '../../domain/compliance/rules/in-state';
export { HOLD_IT_ALREADY } from '../../domain/compliance/rules/rule';

export const CPCB = 'Central Pollution Control Board';
export const HAZARDOUS_RULES =
  'Hazardous and Other Wastes (Management and Transboundary Movement) Rules, 2016';

export function is<Name extends ChoiceName>(name: Name, ...values: Value<Name>[]): Condition {
  return { _type: conditionType(name), comparison: 'any-of', values } as Condition;
}

export function isNot<Name extends ChoiceName>(name: Name, ...values: Value<Name>[]): Condition {
  return { _type: conditionType(name), comparison: 'none-of', values } as Condition;
}

export function figure(name: FigureName, comparison: FigureComparison, limit: number): Condition {
  return { _type: conditionType(name), comparison, limit } as Condition;
}

export function applies(conditions: Condition[], note?: string): Seed<RuleCase> {
  return { _type: 'ruleCase', verdict: 'applies', conditions, note };
}

export function mayApply(conditions: Condition[], note: string): Seed<RuleCase> {
  return { _type: 'ruleCase', verdict: 'may-apply', conditions, note };
}

/** A date's place in its list is part of its calendar events' ids, so a new one goes at the end. */
export function due(label: string, day: number, month: DueDate['month'], period?: Period): DueDate {
  return { _type: 'dueDate', label, day, month, period, confirmed: true };
}

/** The last day of the month after each quarter. */
export function quarterly(label: string): DueDate[] {
  return [
    due(label, 31, 1, 'quarter'),
    due(label, 30, 4, 'quarter'),
    due(label, 31, 7, 'quarter'),
    due(label, 31, 10, 'quarter'),
  ];
}

/** For a date that was not found in a dependable source. */
export function unconfirmed(dueDate: DueDate): DueDate {
  return { ...dueDate, confirmed: false };
}

type Draft = Omit<Seed<Obligation>, '_id' | '_type' | 'slug' | 'services'> & { services: string[] };

/** No seeded rule is signed off: that is for a practitioner at the firm. */
export function obligation(slug: string, { services, ...fields }: Draft): Seed<Obligation> {
  return {
    _id: `obligation-${slug}`,
    _type: 'obligation',
    slug: { _type: 'slug', current: slug },
    services: services.map((service) => reference(`service-${service}`)),
    researchedOn: RESEARCHED_ON,
    ...fields,
  };
}
