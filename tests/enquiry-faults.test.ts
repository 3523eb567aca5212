import { expect, it } from 'vitest';
import { POISONED, tryToLoseEnquiries } from './support/enquiry-trial';

// `npm run bench -- soak` does the same with 1,000, and in real time.
it('loses no enquiry to a failing mail API and kill -9', { timeout: 120_000 }, async () => {
  const { stored, unsent, lost, logs } = await tryToLoseEnquiries({
    enquiries: 120,
    killedAfter: [30, 75],
    realTime: false,
  });

  expect({ stored, lost }).toEqual({ stored: 120, lost: [] });
  expect(unsent.map(({ message }) => message)).toEqual(expect.arrayContaining(POISONED));
  expect(unsent.filter(({ refusals }) => refusals !== 3)).toEqual([]);
  for (const fault of ['answered 500', 'connection to the mail API failed', 'reported a failure']) {
    expect(logs).toContain(fault);
  }
  expect(logs).not.toMatch(/Kavitha|k@plant/);
});
