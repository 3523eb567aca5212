/** Prints the speed figures beside their targets. docs/performance.md gives each method. */
import { execFileSync } from 'node:child_process';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { benchCached } from './cached';
import { describeFigure, type Figure } from './figure';
import { benchImport } from './import';
import { benchInbox } from './inbox';
import { benchLighthouse } from './lighthouse';
import { benchMemory } from './memory';
import { benchStart } from './start';
import { benchUncached } from './uncached';

const PARTS: Record<string, (rounds: number) => AsyncGenerator<Figure>> = {
  start: benchStart,
  cached: benchCached,
  uncached: benchUncached,
  memory: benchMemory,
  async *import() {
    const { largeMs, ratio, ratioAfterStart } = await benchImport();
    yield { name: 'Import of 10,000 documents', value: largeMs, unit: 'ms' };
    yield { name: 'Import of 10,000 over 1,000', value: ratio, atMost: 12 };
    yield { name: "The same, less the command's fixed cost", value: ratioAfterStart };
  },
  async *inbox() {
    for (const { database, largeMs, ratio } of await benchInbox()) {
      yield {
        name: `Inbox's first page with 100,000 enquiries, ${database}`,
        value: largeMs,
        unit: 'ms',
      };
      yield { name: `The same over 1,000 enquiries, ${database}`, value: ratio, atMost: 2 };
    }
  },
  lighthouse: benchLighthouse,
};

function readRounds(typed: string): number {
  if (!/^[1-9]\d?$/.test(typed)) throw new InvalidArgumentError('Give a number from 1 to 99.');
  return Number(typed);
}

await new Command('npm run bench --')
  .addArgument(
    new Argument('[parts...]', 'what to measure; all when left out').choices(Object.keys(PARTS)),
  )
  .option('--rounds <count>', 'runs behind each median', readRounds, 5)
  .action(async (named: string[], { rounds }: { rounds: number }) => {
    execFileSync(process.execPath, ['--import', 'tsx', 'tools/build.ts'], { stdio: 'inherit' });
    for (const [name, measure] of Object.entries(PARTS)) {
      if (named.length > 0 && !named.includes(name)) continue;
      console.log(`\n== ${name}`);
      for await (const figure of measure(rounds)) console.log(describeFigure(figure));
    }
  })
  .parseAsync();
