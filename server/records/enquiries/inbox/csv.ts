import { stringify } from 'csv-stringify/sync';
import { CAMPAIGN_PARAMETERS } from '../../../../domain/leads/campaign';
import type { StaffMember } from '../../staff/details';
import { answersInText } from '../enquiry';
import type { Store } from '../tables';
import { indianTime } from '../../../../domain/time/clock';
import { toFullEntries, type FullEntry } from './entry';
import { readBatch, type Filter } from './search';

const BATCH = 200;
/** Without it, Excel reads the file in the system's code page and garbles Indian scripts. */
const BYTE_ORDER_MARK = '\ufeff';
const EXCEL_CELL_LIMIT = 32_767;

const READ_AS_FORMULA = /^[\t\r]|^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]/u;
/** Excel would drop the zero from 09876543210, and show 919876543210 as 9.19877E+11. */
const READ_AS_NUMBER = /^[(.]?\p{Nd}[\p{Nd}.,:/()%e+-]*$/iu;

/** Text as a cell that a spreadsheet shows as it is, behind an apostrophe where it must. */
export function textCell(text: string): string {
  const safe = READ_AS_FORMULA.test(text) || READ_AS_NUMBER.test(text.trim()) ? `'${text}` : text;
  return safe.slice(0, EXCEL_CELL_LIMIT);
}

/** A value of our own making, which the spreadsheet should add up or sort. */
type Value = { value: string | number | null };

const timeOf = (time: string | null): Value => ({ value: time && indianTime(time) });

/** Programs read these by name and by place, so a new column goes at the end. */
const COLUMNS: Record<string, (entry: FullEntry) => string | Value> = {
  'Received (IST)': (entry) => timeOf(entry.receivedAt),
  Kind: (entry) => entry.kind,
  Status: (entry) => entry.status,
  Name: (entry) => entry.name,
  'E-mail': (entry) => entry.email,
  Phone: (entry) => entry.number,
  City: (entry) => entry.city,
  Subject: (entry) => entry.subject,
  Message: (entry) => entry.message,
  Service: (entry) => entry.service,
  Page: (entry) => entry.page,
  'Compliance check': (entry) => entry.checkerResult,
  CV: (entry) => entry.cv?.fileName ?? '',
  Mail: (entry) => entry.mail?.state ?? '',
  Notes: (entry) => entry.notes.map(({ author, text }) => `${author}: ${text}`).join('\n'),
  Id: (entry) => entry.id,
  Reference: (entry) => entry.reference,
  Form: (entry) => entry.form,
  Answers: (entry) => answersInText(entry.answers),
  Files: (entry) => entry.files.map(({ fileName }) => fileName).join('\n'),
  'Added by': (entry) => entry.addedBy,
  Owner: (entry) => entry.ownerName,
  'Next action': (entry) => ({ value: entry.nextActionOn }),
  'Quoted value (INR)': (entry) => ({ value: entry.quotedRupees }),
  'Reason lost': (entry) => entry.lostReason,
  'First contact (IST)': (entry) => timeOf(entry.contactedAt),
  'Won (IST)': (entry) => timeOf(entry.wonAt),
  Source: (entry) => entry.source,
  Campaign: (entry) => entry.campaign,
  ...Object.fromEntries(
    CAMPAIGN_PARAMETERS.map((name) => [name, (entry: FullEntry) => entry.arrival[name]]),
  ),
  'Referring site': (entry) => entry.arrival.referrer,
  'Landing page': (entry) => entry.arrival.landing_page,
};

function lines(rows: string[][]): string {
  return stringify(rows, { quoted: true, record_delimiter: 'windows' });
}

export const CSV_HEADER: string = BYTE_ORDER_MARK + lines([Object.keys(COLUMNS)]);

export function csvRows(entries: FullEntry[]): string {
  const columns = Object.values(COLUMNS);
  const written = (cell: string | Value): string =>
    typeof cell === 'string' ? textCell(cell) : String(cell.value ?? '');
  return lines(entries.map((entry) => columns.map((column) => written(column(entry)))));
}

/** The file in pieces, so that exporting a large inbox holds neither the memory nor the site. */
export async function* exportCsv(
  store: Store,
  member: StaffMember,
  filter: Filter,
): AsyncGenerator<string> {
  yield CSV_HEADER;
  let start: string | undefined;
  do {
    const { rows, next } = await readBatch(store, member, filter, BATCH, start);
    yield csvRows(await toFullEntries(store, rows));
    await new Promise(setImmediate);
    start = next;
  } while (start);
}
