import { Command } from 'commander';
import { readEnvironment } from '../env-file';
import { readSettings } from '../settings';

export function moveRecordsCommand(): Command {
  return new Command('move-records')
    .description('move enquiries, CVs and staff accounts from SQLite to PostgreSQL')
    .addHelpText(
      'after',
      '\nStop the site first.\n\nExample:\n  DATABASE_URL=postgres://site@localhost/ermc ermc move-records',
    )
    .action(async () => {
      const settings = readSettings(readEnvironment());
      const { moveRecords } = await import('../storage/move-records');
      const { gained, keptAs } = await moveRecords(settings);
      console.log(
        [
          `Moved to PostgreSQL. Enquiries and applications: ${gained.enquiry}. CVs: ${gained.enquiry_cv}. Staff accounts: ${gained.staff_member}.`,
          `The SQLite file is now ${keptAs}. It holds personal data: delete it once you have seen the inbox.`,
        ].join('\n'),
      );
    });
}
