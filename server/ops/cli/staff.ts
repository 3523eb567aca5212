import { Argument, Command, Option } from 'commander';
import { A_ROLE, ROLES } from '../../../domain/roles';
import { readEnvironment } from '../../platform/env-file';
import { localAddress } from '../../platform/listen';
import { createLog } from '../../platform/log';
import { explained, Refusal } from '../../platform/refusal';
import { readSettings, type Settings } from '../../platform/settings';
import type { Person, PersonalLink, Problem, Staff } from '../../records/staff';

const HELP = `
Roles:
  consultant  works on leads
  editor      also edits the site, and reads job applications
  admin       also manages people, and exports or erases personal data

Example:
  ermc staff invite owner@example.com --role admin`;

/** Accounts are only ever read from the database, so this is safe beside a running site. */
async function withStaff<Result extends object>(
  work: (staff: Staff) => Promise<Result | Problem>,
  describe: (result: Result, settings: Settings) => string,
): Promise<void> {
  const settings = readSettings(readEnvironment());
  const { openRecords } = await import('../../platform/storage/records');
  const { openStaff } = await import('../../records/staff');
  const { unassignLeads } = await import('../../records/enquiries/follow-up/leaver');
  const { prepareRecords } = await import('../backup/before-upgrade');
  const { earlierUse, engineOf, noteUse } = await import('../backup/earlier-use');
  await prepareRecords(settings, createLog('warn'));
  const records = await openRecords(settings);
  try {
    const staff = await openStaff(records, settings, unassignLeads);
    // Only a start or a restore moves them from one database to the other.
    if (!(await earlierUse(settings)).records)
      await noteUse(settings, { records: engineOf(settings) });
    const result = await work(staff);
    if ('problem' in result) throw new Refusal(result.problem);
    console.log(describe(result, settings));
  } catch (error) {
    throw explained(error, 'The accounts could not be read or changed');
  } finally {
    await records.destroy();
  }
}

function describeLink({ person, link }: PersonalLink, settings: Settings): string {
  const origin = settings.siteUrl ?? localAddress(settings.host, settings.port);
  const until = `${link.expiresAt.slice(0, 16).replace('T', ' ')} UTC`;
  const mailed = settings.mail.smtpUrl ? ' The site also mails them one, while it is running.' : '';
  return `Send this link to ${person.email}. It works once, until ${until}.${mailed}\n${origin}${link.path}`;
}

function describePeople(people: Person[]): string {
  if (people.length === 0) return 'Nobody yet. Run: ermc staff invite <email> --role admin';
  const width = Math.max(...people.map(({ email }) => email.length));
  const roleWidth = Math.max('editor'.length, ...people.map(({ role }) => role.length));
  return people
    .map(({ email, role, name, joined }) =>
      [email.padEnd(width), role.padEnd(roleWidth), joined ? name : `${name} (invited)`].join('  '),
    )
    .join('\n');
}

export function staffCommand(): Command {
  const command = new Command('staff')
    .description('list, invite, reset and remove the people who can sign in')
    .addHelpText('after', HELP);

  command
    .command('list')
    .description('show everyone, with their role')
    .action(() => withStaff((staff) => staff.people(), describePeople));
  command
    .command('invite <email>')
    .description('add a person, and print a one-time link where they choose a password')
    .option('--name <name>', 'their name, which they can change')
    .addOption(new Option('--role <role>', 'what they may do').choices(ROLES).default('editor'))
    .action((email: string, options: { name?: string; role: string }) =>
      withStaff((staff) => staff.invite({ email, ...options }), describeLink),
    );
  command
    .command('reset <email>')
    .description('print a one-time link where they choose a new password')
    .action((email: string) => withStaff((staff) => staff.reset(email), describeLink));
  command
    .command('role <email>')
    .description('change what a person may do')
    .addArgument(new Argument('<role>').choices(ROLES))
    .action((email: string, role: string) =>
      withStaff(
        (staff) => staff.setRole(email, role),
        (person: Person) => `${person.email} is now ${A_ROLE[person.role]}.`,
      ),
    );
  command
    .command('remove <email>')
    .description('remove a person, end their sign-ins and unassign their leads')
    .action((email: string) =>
      withStaff(
        (staff) => staff.remove(email),
        (person: Person) => `Removed ${person.email}.`,
      ),
    );
  return command;
}
