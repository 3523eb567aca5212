export interface Figure {
  name: string;
  value: number;
  unit?: string;
  atMost?: number;
  atLeast?: number;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function describeFigure({ name, value, unit = '', atMost, atLeast }: Figure): string {
  const shown = `${Number(value.toFixed(Math.abs(value) < 10 ? 3 : 0))} ${unit}`;
  const line = `${name.padEnd(64)} ${shown.padEnd(14)}`;
  if (atMost !== undefined)
    return `${line} at most ${atMost}: ${value <= atMost ? 'met' : 'MISSED'}`;
  if (atLeast !== undefined)
    return `${line} at least ${atLeast}: ${value >= atLeast ? 'met' : 'MISSED'}`;
  return line.trimEnd();
}
