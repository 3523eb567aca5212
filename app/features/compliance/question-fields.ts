import { isFigure, QUESTIONS, type QuestionName } from '../../../domain/compliance/questions';
import { NONE, unitParameter, UNSURE, valuesOf } from '../../../domain/compliance/answers';
import { plainly } from '../../../domain/compliance/figures/read-number';
import { AREA_UNITS, unitNamed } from '../../../domain/compliance/figures/units';

/** A question as a form shows it, filled in with what the address holds. */
export interface QuestionField {
  name: QuestionName;
  label: string;
  hint?: string;
  error?: string;
  type: 'radio' | 'checkbox';
  options: { value: string; label: string; hint?: string; checked: boolean }[];
  figure?: {
    typed: string;
    /** Says what to type: a fixed unit, or only a figure when a list of `units` follows. */
    label: string;
    units?: { name: string; chosen: string; options: [value: string, label: string][] };
  };
}

const NOT_SURE = { value: UNSURE, label: 'Not sure' };

/** Filled in from the address and not from the answers read, so a mistake is shown as it was typed. */
export function questionField(name: QuestionName, query: URLSearchParams): QuestionField {
  const typed = valuesOf(query, name);
  const given = typed.flatMap((value) => value.split(',').map(plainly));
  const tick = <Option extends { value: string }>(option: Option) => ({
    ...option,
    checked: given.includes(option.value),
  });
  const { label, hint } = QUESTIONS[name];

  if (isFigure(name)) {
    const { measure, unitLabel } = QUESTIONS[name];
    const units = {
      name: unitParameter(name),
      chosen: unitNamed(query.get(unitParameter(name)) ?? '', 'area') ?? '',
      options: Object.entries(AREA_UNITS),
    };
    return {
      name,
      label,
      hint,
      type: 'checkbox',
      options: [tick(NOT_SURE)],
      figure: {
        typed: typed.find((value) => plainly(value) !== UNSURE) ?? '',
        ...(measure === 'area' ? { label: 'Area', units } : { label: `Amount, in ${unitLabel}` }),
      },
    };
  }

  const { kind, choices } = QUESTIONS[name];
  const offered = choices.map(({ said, ...choice }) => choice);
  const none = kind === 'several' ? [{ value: NONE, label: 'None of these' }] : [];
  return {
    name,
    label,
    hint,
    type: kind === 'one' ? 'radio' : 'checkbox',
    options: [...offered, ...none, NOT_SURE].map(tick),
  };
}

/** What to tell a visitor who skipped a question. */
export function missingAnswer(name: QuestionName): string {
  return {
    one: "Choose an answer, or 'Not sure'.",
    several: "Tick all that apply, 'None of these' or 'Not sure'.",
    figure: "Enter a figure, or tick 'Not sure'.",
  }[QUESTIONS[name].kind];
}
