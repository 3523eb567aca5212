export interface Figure {
  name: string;
  value: number;
  unit?: string;
  atMost?: number;
  atLeast?: number;
  /** Lines that are always printed under it. */
  notes?: string[];
  /** Lines that are printed under it when it misses its target. */
  profile?: string[];
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

function targetOf({ value, atMost, atLeast }: Figure): { words: string; met: boolean } | undefined {
  if (atMost !== undefined) return { words: `at most ${atMost}`, met: value <= atMost };
  if (atLeast !== undefined) return { words: `at least ${atLeast}`, met: value >= atLeast };
}

export function describeFigure(figure: Figure): string {
  const { name, value, unit = '', notes = [], profile = [] } = figure;
  const shown = `${Math.abs(value) < 1000 ? Number(value.toPrecision(3)) : Math.round(value)} ${unit}`;
  const target = targetOf(figure);
  const verdict = target ? `${target.words}: ${target.met ? 'met' : 'MISSED'}` : '';
  return [
    `${name.padEnd(76)} ${shown.padEnd(14)} ${verdict}`.trimEnd(),
    ...notes,
    ...(target?.met === false ? profile : []),
  ].join('\n    ');
}
