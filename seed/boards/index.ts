import { states } from './states';
import { territories } from './territories';

export const boards = [...states, ...territories];
