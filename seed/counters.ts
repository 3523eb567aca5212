import type { Counter } from '../schemas/sanity-types';
import { inOrder, type Seed } from './kit/document';

export const counters: Seed<Counter>[] = inOrder([
  { _id: 'counter-years', _type: 'counter', value: 15, label: 'Years of Experience' },
  {
    _id: 'counter-projects',
    _type: 'counter',
    value: 100,
    suffix: '+',
    label: 'Projects Completed',
  },
  { _id: 'counter-clients', _type: 'counter', value: 100, suffix: '+', label: 'Clients Served' },
  { _id: 'counter-achievements', _type: 'counter', value: 150, label: 'Compliance Achievements' },
]);
