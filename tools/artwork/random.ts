import { createNoise2D } from 'simplex-noise';

export interface Random {
  between(low: number, high: number): number;
  chance(probability: number): boolean;
  pick<T>(choices: readonly [T, ...T[]]): T;
  /** A new field of smooth noise in -1..1. Each further octave adds detail of half the size. */
  noise(octaves?: number): (x: number, y?: number) => number;
}

/** The artwork's only source of chance, so that a seed always gives the same drawing. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const next = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return {
    between: (low, high) => low + next() * (high - low),
    chance: (probability) => next() < probability,
    pick: (choices) => choices[Math.floor(next() * choices.length)] ?? choices[0],
    noise(octaves = 1) {
      const field = createNoise2D(next);
      return (x, y = 0) => {
        let sum = 0;
        let weights = 0;
        for (let octave = 0; octave < octaves; octave++) {
          const weight = 0.42 ** octave;
          sum += weight * field(x * 2 ** octave, y * 2 ** octave + 7.3 * (octave + 1));
          weights += weight;
        }
        return sum / weights;
      };
    },
  };
}
