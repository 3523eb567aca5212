import { pino } from 'pino';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { HOUR, MINUTE } from '../../domain/time/clock';
import { startJob, type Work } from './jobs';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

function hourly(work: Work, firstAfter?: number) {
  const logged: string[] = [];
  const log = pino({}, { write: (line) => void logged.push(JSON.parse(line).cause) });
  const job = startJob(work, { every: HOUR, firstAfter, log, failure: 'It failed.' });
  onTestFinished(() => job.stop());
  async function pass(time: number) {
    await job.idle();
    vi.advanceTimersByTime(time);
    await job.idle();
  }
  return { job, logged, pass };
}

it('runs after its first pause, then after each pause that it is given or asks for', async () => {
  const work = vi.fn().mockResolvedValueOnce(undefined).mockResolvedValue(MINUTE);
  const { pass } = hourly(work, 5 * MINUTE);
  for (const [runs, pause] of [5 * MINUTE, HOUR, MINUTE].entries()) {
    await pass(pause - 1);
    expect(work).toHaveBeenCalledTimes(runs);
    await pass(1);
    expect(work).toHaveBeenCalledTimes(runs + 1);
  }
});

it('is brought forward by the earliest call, and never put off by a later one', async () => {
  const work = vi.fn();
  const { job, pass } = hourly(work, HOUR);
  job.wake(MINUTE);
  job.wake(2 * MINUTE);
  await pass(MINUTE);
  expect(work).toHaveBeenCalledOnce();
});

it('follows a run with one more, however often it was woken meanwhile', async () => {
  const steps: string[] = [];
  const { job, pass } = hourly(async () => {
    if (steps.push('start') === 1) [0, 0].forEach((within) => job.wake(within));
    await new Promise(setImmediate);
    steps.push('end');
  });
  await pass(0);
  await pass(0);
  expect(steps).toEqual(['start', 'end', 'start', 'end']);
});

it('outlives a failure, and logs each cause once', async () => {
  const causes = ['down', 'down', 'full'];
  const { logged, pass } = hourly(() => Promise.reject(new Error(causes.shift())));
  await pass(HOUR);
  await pass(HOUR);
  expect(logged).toEqual(['down', 'full']);
});

it('tells the run under way to stop, waits for it, and starts no other', async () => {
  const told: boolean[] = [];
  const { job, pass } = hourly(async ({ aborted }) => void told.push(aborted));
  await job.stop();
  expect(told).toEqual([true]);
  job.wake();
  await pass(HOUR);
  expect(told).toEqual([true]);
});
