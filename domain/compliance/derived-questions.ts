import type { ChoiceQuestion } from './choice-questions';

/** A rule can test these, but nobody is asked them: `infer.ts` works them out. */
export const DERIVED_QUESTIONS = {
  exempt: {
    kind: 'one',
    title: 'In the schedule of activities exempt from consent',
    label: "It follows from the visitor's trade, or else from their category.",
    choices: [
      { value: 'yes', label: 'Yes', said: 'Your activity is exempt from consent' },
      { value: 'no', label: 'No', said: 'Your activity is not exempt from consent' },
    ],
  },
  clearanceDue: {
    kind: 'one',
    title: 'Certainly needs an Environmental Clearance',
    label: 'It follows from the rules that are marked as an Environmental Clearance.',
    choices: [
      { value: 'yes', label: 'Yes', said: 'The project needs an Environmental Clearance' },
      { value: 'no', label: 'No', said: 'Your answers do not show that it needs one' },
    ],
  },
} as const satisfies Record<string, ChoiceQuestion>;

export type DerivedName = keyof typeof DERIVED_QUESTIONS;
