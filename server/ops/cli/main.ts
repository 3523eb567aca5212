import { exitOnRefusal } from '../../platform/refusal';
import { createProgram } from './program';

await exitOnRefusal(() => createProgram().parseAsync());
