import { exitOnRefusal } from './exit-on-refusal';
import { createProgram } from './program';

await exitOnRefusal(() => createProgram().parseAsync());
