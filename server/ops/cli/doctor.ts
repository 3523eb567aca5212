import { Command } from 'commander';
import { counted } from '../../../domain/indian-format';
import type { Result } from '../doctor/result';
import { readEnvironment } from '../../platform/env-file';
import { readSettings } from '../../platform/settings';

const LABELS: Record<Result['level'], string> = { ok: 'ok', warn: 'warn', fail: 'FAIL' };
const MOST_DETAILS = 5;

function print({ level, text, details = [] }: Result): void {
  const more = details.length - MOST_DETAILS;
  const shown = [...details.slice(0, MOST_DETAILS), ...(more > 0 ? [`and ${more} more`] : [])];
  const lines = [
    `  ${LABELS[level].padEnd(6)}${text}`,
    ...shown.map((line) => `        - ${line}`),
  ];
  // Titles and a mail service's answer are others' words, and must not drive the terminal.
  for (const line of lines) console.log(line.replace(/\p{Cc}/gu, ' ').slice(0, 1000));
}

async function doctor({ testMail = false }: { testMail?: boolean }): Promise<void> {
  const settings = readSettings(readEnvironment());
  const { examine } = await import('../doctor/examine');
  let failures = 0;
  for await (const [heading, results] of examine(settings, testMail)) {
    console.log(heading);
    results.forEach(print);
    console.log();
    failures += results.filter(({ level }) => level === 'fail').length;
  }
  console.log(
    failures === 0
      ? 'Fit to go live.'
      : `Not fit to go live: ${counted(failures, 'thing')} to put right.`,
  );
  process.exitCode = failures === 0 ? 0 : 1;
}

export function doctorCommand(): Command {
  return new Command('doctor')
    .description(
      'check settings, storage, content, mail and backups; exit with 0 if fit to go live',
    )
    .option('--test-mail', 'also send a test mail to the people who get enquiries')
    .addHelpText('after', '\nExample:\n  ermc doctor --test-mail')
    .action(doctor);
}
