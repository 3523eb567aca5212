import { isChosen, sectorValue } from '../../../../domain/compliance/activity';
import type { Check } from '../../../../domain/compliance/check';
import { impliedBy } from '../../../../domain/compliance/infer';
import { isFigure, QUESTIONS, type AskedName } from '../../../../domain/compliance/questions';
import { STATES_BY_NAME } from '../../../../domain/compliance/states';
import {
  NONE,
  unitParameter,
  UNSURE,
  valuesOf,
  type Asked,
} from '../../../../domain/compliance/answers';
import { plainly } from '../../../../domain/read-number';
import { AREA_UNITS, unitNamed } from '../../../../domain/compliance/figures/units';

/** A question as a form shows it, filled in with what the address holds. */
export interface QuestionField {
  name: Asked;
  label: string;
  hint?: string;
  error?: string;
  /** Says why some answers are ticked already. */
  ticked?: string;
  type: 'radio' | 'checkbox' | 'select';
  options: { value: string; label: string; hint?: string; checked: boolean }[];
  figure?: {
    typed: string;
    /** Says what to type: a fixed unit, or only a figure when a list of `units` follows. */
    label: string;
    units?: { name: string; chosen: string; options: [value: string, label: string][] };
  };
}

const NOT_SURE = { value: UNSURE, label: 'Not sure' };

function stateField({ state }: Check): QuestionField {
  return {
    name: 'state',
    label: 'State or union territory',
    hint: 'It decides which Board you deal with, and who regulates groundwater.',
    type: 'select',
    options: [...STATES_BY_NAME.map(([value, label]) => ({ value, label })), NOT_SURE].map(
      (option) => ({ ...option, checked: option.value === state }),
    ),
  };
}

/** No colour is shown, so that the choice is made on the facts, and none is wrong for the state. */
function variantField({ activity }: Check, isAnswered: boolean): QuestionField {
  const all = isChosen(activity) ? activity.trade.sectors : [];
  const chosen = isAnswered && isChosen(activity) ? sectorValue(activity.sectors) : '';
  const unsure = { ...NOT_SURE, value: sectorValue(all), hint: 'We give what holds for them all' };
  return {
    name: 'sector',
    label: isChosen(activity) ? activity.trade.title : '',
    hint: 'The category differs from one to the next.',
    type: 'radio',
    options: [...all.map(({ id, label }) => ({ value: id, label })), unsure].map((option) => ({
      ...option,
      checked: option.value === chosen,
    })),
  };
}

/** Filled in from the address and not from the answers read, so a mistake is shown as it was typed. */
function answerField(name: AskedName, { query, activity }: Check, isFresh: boolean): QuestionField {
  const typed = valuesOf(query, name);
  const usual =
    isFresh && typed.length === 0 && !isFigure(name)
      ? impliedBy(activity, 'settles', 'suggests').get(name)
      : undefined;
  const given = usual ?? typed.flatMap((value) => value.split(',').map(plainly));
  const tick = <Option extends { value: string }>(option: Option) => ({
    ...option,
    checked: given.includes(option.value),
  });
  const { label, hint } = QUESTIONS[name];

  if (isFigure(name)) {
    const figure = typed.find((value) => plainly(value) !== UNSURE);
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
      options: [{ ...NOT_SURE, checked: !figure && given.includes(UNSURE) }],
      figure: {
        typed: figure ?? '',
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
    ticked: usual && 'We have ticked what is usual in your trade. Change it if yours differs.',
    type: kind === 'one' ? 'radio' : 'checkbox',
    options: [...offered, ...none, NOT_SURE].map(tick),
  };
}

export interface Showing {
  /** The form has not been sent yet, so an empty question was not emptied by the visitor. */
  isFresh: boolean;
  /** The address names a trade, but not yet one of its variants. */
  lacksVariant: boolean;
}

export function questionField(name: Asked, check: Check, showing: Showing): QuestionField {
  if (name === 'state') return stateField(check);
  if (name === 'sector') return variantField(check, !showing.lacksVariant);
  return answerField(name, check, showing.isFresh);
}

/** What to tell a visitor who skipped a question. */
export function missingAnswer(name: Asked): string {
  return {
    one: "Choose an answer, or 'Not sure'.",
    several: "Tick all that apply, 'None of these' or 'Not sure'.",
    figure: "Enter a figure, or tick 'Not sure'.",
  }[name === 'sector' || name === 'state' ? 'one' : QUESTIONS[name].kind];
}
