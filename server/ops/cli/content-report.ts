import type { Plan } from '../../content/import/plan';
import { errorsIn, type Problem } from '../../content/problem';
import type { Progress } from '../../content/progress';

const MOST_SHOWN = 200;

/** With no commas in the number, since scripts read these lines. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Names and values come from the file, and must not be able to drive the terminal. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

/** One line, in the form that editors and terminals turn into a link to the place. */
function describe({ level, line, id, field, message }: Problem, file: string | undefined): string {
  const place = file ? `${file}${line ? `:${line}` : ''}: ` : '';
  const subject = `${id ? ` in ${id}` : ''}${field ? `, field ${field}` : ''}`;
  return printable(`${place}${level}${subject}: ${message}`).slice(0, 1000);
}

/** Prints the warnings and then the errors, and gives their count in words. */
export function printProblems(problems: Problem[], file?: string): string {
  const inOrder = problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const errors = errorsIn(inOrder);
  const warnings = inOrder.filter(({ level }) => level === 'warning');
  for (const list of [warnings, errors]) {
    for (const problem of list.slice(0, MOST_SHOWN)) console.error(describe(problem, file));
    if (list.length > MOST_SHOWN) console.error(`… and ${list.length - MOST_SHOWN} more.`);
  }
  return `${counted(errors.length, 'error')}, ${counted(warnings.length, 'warning')}`;
}

export function printPlan({ added, changed, left }: Plan): void {
  for (const [verb, entries] of Object.entries({ add: added, change: changed, leave: left })) {
    for (const { document } of entries) {
      console.log(`${verb.padEnd(7)}${document._id} (${document._type})`);
    }
  }
}

/** Progress goes to standard error: a line when a step starts, and one a second while it lasts. */
export function printProgress(): Progress {
  let shown = { step: '', at: 0 };
  return (step, done, total) => {
    if (step === shown.step && Date.now() - shown.at < 1000) return;
    const first = step !== shown.step;
    shown = { step, at: Date.now() };
    console.error(first || !done ? `${step}…` : `${step}: ${done}${total ? ` of ${total}` : ''}`);
  };
}
