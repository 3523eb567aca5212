import { renderToStaticMarkup as render } from 'react-dom/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { SectionProps } from '../types';
import { Accreditations } from './accreditations';

test('the same query result stops showing an accreditation at midnight in India', () => {
  const held = [{ _id: 'lab', title: 'Laboratory', validUntil: '2027-03-31' }];
  const props = { heading: 'Accreditations', held } as SectionProps<'accreditations'>;
  onTestFinished(() => void vi.useRealTimers());

  vi.setSystemTime('2027-03-31T23:59:59+05:30');
  expect(render(<Accreditations {...props} />)).toContain('31 March 2027');
  vi.setSystemTime('2027-04-01T00:00:00+05:30');
  expect(render(<Accreditations {...props} />)).toBe('');
});
