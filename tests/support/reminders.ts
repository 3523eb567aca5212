import { pino } from 'pino';
import { expect, onTestFinished, vi } from 'vitest';
import { readRule } from '../../domain/compliance/rules/rule';
import type { DueDate } from '../../domain/compliance/filings';
import type { ReminderContent, RemindedRule } from '../../domain/reminders/entries';
import { STARTING_SETTINGS } from '../../domain/reminders/settings';
import { HOUR } from '../../domain/time/clock';
import { readSettings } from '../../server/platform/settings';
import type { Records } from '../../server/platform/storage/records';
import { migrateRecords } from '../../server/ops/backup/formats';
import { openReminders } from '../../server/records/reminders';
import type { Store } from '../../server/records/reminders/tables';
import { setClock } from './enquiries';
import type { TestDatabase } from './records';
import { startSmtpServer } from './smtp';

export { setClock };
export { aSite, insertSubscribers } from './subscribers';

const SITE_URL = 'https://firm.example';

/** The link that follows these words in a mail's text. */
export function linkAfter(words: string, { text }: { text: string }): URL {
  return new URL(/https?:\S+/.exec(text.slice(text.indexOf(words)))![0]);
}

export function aRule(id: string, dueDates: Partial<DueDate>[], more = {}): RemindedRule {
  return {
    ...readRule({ _id: id, slug: id, title: id, topic: 'waste', ...more }),
    _updatedAt: '2027-01-01T00:00:00Z',
    dueDates: dueDates.map((one, place) => ({ _key: `d${place}`, confirmed: true, ...one })),
    provenance: {
      source: { label: 'The Board', href: 'https://board.example/rules' },
      signOff: { state: 'signed', words: 'Signed off' },
    },
    service: 'annual-returns',
  };
}

export const someContent = (changes: Partial<ReminderContent> = {}): ReminderContent => ({
  ...STARTING_SETTINGS,
  isOn: true,
  rules: [aRule('form-4', [{ label: 'Form 4', day: 30, month: 6 }])],
  boards: [],
  ...changes,
});

/** Opens reminders as the server does, on content that the test may change, and closes them after it. */
export async function openTestReminders(
  records: Records,
  env: Record<string, string> = {},
  content = someContent(),
) {
  await migrateRecords(records);
  const logged: string[] = [];
  const reminders = await openReminders({
    records,
    settings: readSettings(env),
    log: pino({ level: 'debug' }, { write: (line) => void logged.push(line) }),
    siteUrl: () => SITE_URL,
    findContent: async () => content,
    findOffice: async () => 'desk@firm.example',
    // A retry falls due only when the clock is moved, so none is under way as it moves.
    timings: { poll: 1, firstRetry: HOUR },
  });
  onTestFinished(() => reminders.close());

  const store = records as Store;
  const untried = store
    .selectFrom('outbox')
    .select('id')
    .where('state', '=', 'waiting')
    .where((row) => row.or([row('last_error', 'is', null), row('claim', 'is not', null)]));
  /** Waits until the mail has gone or has at least been tried, and first for this day's run. */
  const settled = (day?: string) =>
    vi.waitFor(
      async () => {
        if (day) expect(logged.findLast((line) => line.includes('"queued"'))).toContain(day);
        expect(await untried.execute()).toEqual([]);
      },
      { timeout: 40_000, interval: 5 },
    );
  return { reminders, store, content, logged, settled };
}

/** Reminders with a mail server of their own, at six in the morning of 1 May 2027. */
export async function openMailedReminders(database: TestDatabase, env = {}, handlers = {}) {
  setClock('2027-05-01T06:00');
  const smtp = await startSmtpServer(handlers);
  const opened = await openTestReminders(database.records, { SMTP_URL: smtp.url, ...env });
  return {
    ...opened,
    received: smtp.received,
    /** Goes to a day's morning, and gives the mail that it brought. */
    async morning(day: string, time = '07:00') {
      const before = smtp.received.length;
      setClock(`${day}T${time}`);
      await opened.settled(day);
      return smtp.received.slice(before);
    },
  };
}
