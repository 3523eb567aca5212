import type { ChoiceName } from './choice-questions';
import type { DerivedName } from './derived-questions';
import { ASKED_NAMES, isFigure, QUESTIONS, type AskedName, type FigureName } from './questions';
import { readFigure, type Figure } from './figures/read-figure';
import { plainly, UnclearAnswer } from '../read-number';
import { showFigure } from './figures/show-figure';
import { AREA_UNITS, unitNamed, type UnitName } from './figures/units';

export const UNSURE = 'unsure';
export const NONE = 'none';

/** With tick boxes, a visitor can be sure of some choices and `unsure` of the rest. */
export interface ChoiceAnswer {
  values: string[];
  unsure: boolean;
  /** When it is not known which one, but is known to be one of these. */
  among?: string[];
  /** Where it came from, if the visitor did not give it. */
  from?: 'trade' | 'size' | 'silence';
  /** Its own words as the reason for a verdict, in place of the choice's. Empty says nothing. */
  said?: string;
}

export interface Range {
  from: number;
  below: number;
}

/** A null figure is 'not sure'. A question that is missing here was not answered. */
export type Answers = Partial<
  Record<ChoiceName | DerivedName, ChoiceAnswer> & Record<FigureName, Figure | null>
> & {
  /** What the trade says of a figure that was not given. */
  within?: Partial<Record<FigureName, Range>>;
};

/** Anything that a visitor is asked. No rule has a condition on the trade or the state. */
export type Asked = 'sector' | 'state' | AskedName;

export const ALL_ASKED: Asked[] = ['sector', 'state', ...ASKED_NAMES];

export function titleOf(name: Asked): string {
  return name === 'sector' ? 'Trade' : name === 'state' ? 'State' : QUESTIONS[name].title;
}

export interface Problem {
  question: Asked;
  parameter: string;
  message: string;
}

export const unitParameter = (name: FigureName): string => `${name}Unit`;

/** The parameters that carry one question's answer. */
function parametersOf(name: Asked): string[] {
  return name !== 'sector' &&
    name !== 'state' &&
    isFigure(name) &&
    QUESTIONS[name].measure === 'area'
    ? [name, unitParameter(name)]
    : [name];
}

export const ANSWER_PARAMETERS: string[] = ALL_ASKED.flatMap(parametersOf);

/** A parameter's distinct values. A form sends its empty fields too, which are no answer. */
export function valuesOf(query: URLSearchParams, parameter: string): string[] {
  return [...new Set(query.getAll(parameter).map((value) => value.trim()))].filter(plainly);
}

export const quoted = (value: string): string =>
  `'${value.length > 40 ? `${value.slice(0, 40)}…` : value}'`;

function readChoices(name: ChoiceName, typed: string[]): ChoiceAnswer {
  const { kind, choices } = QUESTIONS[name];
  const values = choices.map(({ value }) => value);
  const allowed = [...values, ...(kind === 'several' ? [NONE] : []), UNSURE];
  const given = new Set(typed.flatMap((value) => value.split(',').map(plainly)).filter(Boolean));

  const unknown =
    given.size === 0 ? typed[0] : [...given].find((value) => !allowed.includes(value));
  if (unknown !== undefined) {
    throw new UnclearAnswer(`${quoted(unknown)} is not one of the answers: ${allowed.join(', ')}.`);
  }
  if (given.size > 1 && kind === 'one') throw new UnclearAnswer('Choose only one answer.');
  if (given.size > 1 && given.has(NONE)) {
    throw new UnclearAnswer("'None of these' cannot go with another answer. Untick one of them.");
  }
  return { values: values.filter((value) => given.has(value)), unsure: given.has(UNSURE) };
}

function readUnit(typed: string[]): UnitName | typeof UNSURE | undefined {
  const [spelling, another] = typed.map(plainly);
  if (another !== undefined) throw new UnclearAnswer('Choose only one unit.');
  if (spelling === undefined || spelling === UNSURE) return spelling;
  const unit = unitNamed(spelling, 'area');
  if (unit && unit in AREA_UNITS) return unit;
  throw new UnclearAnswer(
    `${quoted(spelling)} is not one of the units: ${Object.keys(AREA_UNITS).join(', ')}.`,
  );
}

function readAmount(
  name: FigureName,
  typed: string[],
  unit: ReturnType<typeof readUnit>,
): Figure | null {
  // A figure beside 'Not sure' was typed after it, by a visitor who has since found out.
  const figures = typed.filter((value) => ![UNSURE, 'not sure'].includes(plainly(value)));
  const [figure] = figures;
  if (figure === undefined) return null;
  if (figures.length > 1) throw new UnclearAnswer('Enter only one figure.');
  return readFigure(figure, QUESTIONS[name], unit);
}

/** The answers in an address. One that cannot be read is left out, and named in `problems`. */
export function readAnswers(query: URLSearchParams): { answers: Answers; problems: Problem[] } {
  const answers: Answers = {};
  const problems: Problem[] = [];
  for (const question of ASKED_NAMES) {
    const typed = valuesOf(query, question);
    let parameter = parametersOf(question)[1] ?? question;
    try {
      const unit = parameter === question ? undefined : readUnit(valuesOf(query, parameter));
      parameter = question;
      if (typed.length === 0) continue;
      if (isFigure(question)) answers[question] = readAmount(question, typed, unit);
      else answers[question] = readChoices(question, typed);
    } catch (error) {
      if (!(error instanceof UnclearAnswer)) throw error;
      problems.push({ question, parameter, message: error.message });
    }
  }
  return { answers, problems };
}

/** Only the checker's own parameters, in a fixed order, with figures still as they were typed. */
export function answerQuery(query: URLSearchParams, names = ALL_ASKED): URLSearchParams {
  return new URLSearchParams(
    names
      .flatMap(parametersOf)
      .filter((name) => query.has(name))
      .flatMap((name) => valuesOf(query, name).map((value) => [name, value])),
  );
}

/** One answer in a few words, or undefined when the question was not answered. */
export function showAnswer(name: AskedName, answers: Answers): string | undefined {
  if (answers[name] === undefined) return undefined;
  if (isFigure(name))
    return answers[name] ? showFigure(answers[name], QUESTIONS[name]) : 'Not sure';

  const { values = [], among, unsure } = answers[name] ?? {};
  const labels = QUESTIONS[name].choices
    .filter(({ value }) => (among ?? values).includes(value))
    .map(({ label }) => label);
  if (among) return labels.join(' or ');
  if (unsure) labels.push(labels.length > 0 ? 'not sure of the rest' : 'Not sure');
  return labels.join('; ') || 'None of those listed';
}

/** A sentence for each figure among `names`, so that a wrong unit is seen at once. */
export function readBack(names: Asked[], answers: Answers): string[] {
  return ASKED_NAMES.filter(isFigure)
    .filter((name) => names.includes(name))
    .flatMap((name) =>
      answers[name] ? `${QUESTIONS[name].subject} is ${showAnswer(name, answers)}.` : [],
    );
}
