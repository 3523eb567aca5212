import { CHOICE_QUESTIONS, type ChoiceName, type ChoiceQuestion } from './choice-questions';
import { DERIVED_QUESTIONS, type DerivedName } from './derived-questions';

export interface FigureQuestion {
  kind: 'figure';
  title: string;
  label: string;
  hint: string;
  /** Opens the sentence that reads the figure back. */
  subject: string;
  measure: 'area' | 'water' | 'weight';
  /** The unit in which rules state their limits. */
  unit: 'sqm' | 'ha' | 'kld' | 'kg';
  unitLabel: string;
  /** In that unit. Far above any real site, so a larger figure is a slip. */
  max: number;
}

export const FIGURE_QUESTIONS = {
  builtUp: {
    kind: 'figure',
    title: 'Built-up area',
    label: 'What is the total built-up area?',
    hint: 'Add up every floor, with basements, service areas and any planned expansion. Carpet, saleable and FAR areas are smaller. You can type 1,50,000 or 1.5 lakh.',
    subject: 'Your built-up area',
    measure: 'area',
    unit: 'sqm',
    unitLabel: 'sq m',
    max: 1e9,
  },
  land: {
    kind: 'figure',
    title: 'Land area',
    label: 'How much land does the project cover?',
    hint: 'The whole plot. You can also type guntha or cents after the figure.',
    subject: 'Your land',
    measure: 'area',
    unit: 'ha',
    unitLabel: 'ha',
    max: 1e7,
  },
  groundwater: {
    kind: 'figure',
    title: 'Groundwater drawn',
    label: 'How much groundwater does the site draw, or will it?',
    hint: 'From all its wells and borewells, in cubic metres a day (KLD). Enter 0 for none. You can also type litres after the figure.',
    subject: 'The groundwater you draw',
    measure: 'water',
    unit: 'kld',
    unitLabel: 'KLD',
    max: 1e8,
  },
  water: {
    kind: 'figure',
    title: 'Total water use',
    label: 'How much water does it use from all sources?',
    hint: 'Mains, tankers and groundwater together, in cubic metres a day (KLD).',
    subject: 'Your total water use',
    measure: 'water',
    unit: 'kld',
    unitLabel: 'KLD',
    max: 1e8,
  },
  solidWaste: {
    kind: 'figure',
    title: 'Everyday solid waste',
    label: 'How much everyday solid waste does it produce?',
    hint: 'Canteen, office, garden and household waste, in kilograms a day.',
    subject: 'Your everyday solid waste',
    measure: 'weight',
    unit: 'kg',
    unitLabel: 'kg a day',
    max: 1e8,
  },
} as const satisfies Record<string, FigureQuestion>;

export type FigureName = keyof typeof FIGURE_QUESTIONS;
/** A question that is put to visitors. */
export type AskedName = ChoiceName | FigureName;
export type QuestionName = AskedName | DerivedName;

/** Everything that a rule can test. */
export const QUESTIONS: Record<ChoiceName | DerivedName, ChoiceQuestion> &
  Record<FigureName, FigureQuestion> = {
  ...CHOICE_QUESTIONS,
  ...FIGURE_QUESTIONS,
  ...DERIVED_QUESTIONS,
};

export const QUESTION_NAMES = Object.keys(QUESTIONS) as QuestionName[];

export function isDerived(name: QuestionName): name is DerivedName {
  return name in DERIVED_QUESTIONS;
}

export const ASKED_NAMES: AskedName[] = QUESTION_NAMES.filter((name) => !isDerived(name));

export function isFigure(name: QuestionName): name is FigureName {
  return name in FIGURE_QUESTIONS;
}

/** Each question has its own type of condition, so the Studio offers only that question's answers. */
export function conditionType(name: QuestionName): string {
  return `${name}Condition`;
}
