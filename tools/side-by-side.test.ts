import { expect, it, vi } from 'vitest';
import { sideBySide } from './side-by-side';

const job = (name: string, code: string) => ({ name, args: ['-e', code] });

it("prints each job's output with its name", async () => {
  const print = vi.fn();
  await sideBySide([job('One', 'console.log(1)'), job('Two', 'console.error(2)')], print);
  expect(print.mock.calls.flat().sort()).toEqual([
    expect.stringMatching(/^1\n-- One: passed/),
    expect.stringMatching(/^2\n-- Two: passed/),
  ]);
});

it('ends the other jobs and their children at the first failure, and names only that', async () => {
  const print = vi.fn();
  const endless = `child_process.spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'inherit' })`;
  const jobs = [job('Endless', endless), job('Lint', 'console.log("why"); process.exitCode = 1')];
  await expect(sideBySide(jobs, print)).rejects.toThrow('Lint failed.');
  expect(print.mock.calls).toEqual([[expect.stringMatching(/^why\n-- Lint: FAILED/)]]);
});
