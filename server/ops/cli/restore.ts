import { Command } from 'commander';
import { readEnvironment } from '../../platform/env-file';
import { readSettings } from '../../platform/settings';
import { describeContents } from './backup';

async function restore(file: string, flags: { force?: boolean }): Promise<void> {
  const settings = readSettings(readEnvironment());
  const { restoreBackup } = await import('../backup/restore');
  const restored = await restoreBackup(settings, file, flags);

  const moment = `${restored.takenAt.slice(0, 16).replace('T', ' ')} UTC`;
  const into = `${settings.dataDir}${settings.databaseUrl ? ' and PostgreSQL' : ''}`;
  const lines = [
    ...restored.saved.map((copy) => `Saved the data that was there, for 30 days: ${copy}`),
    `Restored the backup of ${moment} into ${into}.`,
    describeContents(restored),
    restored.unsent > 0 &&
      `Not yet mailed at that time: ${restored.unsent}. They wait for staff to send them from the inbox.`,
    restored.hasContent &&
      settings.sanity.hosted &&
      'The content is in the data folder. Hosted Sanity was not changed.',
    'Everyone must sign in again. Accounts and passwords are as they were then: see "ermc staff list".',
  ];
  console.log(lines.filter(Boolean).join('\n'));
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('check a backup, then put it in place of the data; stop the site first')
    .argument('<file>', 'a file from "ermc backup", or from the backups folder')
    .option('--force', 'replace data that is there, after saving a copy of it')
    .addHelpText('after', '\nWith DATABASE_URL set, enquiries and staff go to PostgreSQL.')
    .addHelpText('after', '\nExample:\n  ermc restore site.tar.gz --force')
    .action(restore);
}
