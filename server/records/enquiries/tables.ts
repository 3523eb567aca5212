import {
  sql,
  type Insertable,
  type Kysely,
  type RawBuilder,
  type Selectable,
  type SqlBool,
} from 'kysely';
import type { Arrival } from '../../../domain/leads/arrival';
import { OPEN } from '../../../domain/leads/open';
import type { Day } from '../../../domain/time/days';
import { HOUR } from '../../../domain/time/clock';
import type { OutboxTables } from '../../mail/table';
import { rateLimiter, type RateLimiter } from '../../platform/rate-limit';
import type { Part } from '../../platform/storage/part';
import type { Kind, Status, Typed } from './enquiry';
import { MIGRATIONS } from './migrations';

interface EnquiryTable extends Typed, Arrival {
  id: string;
  reference: string;
  kind: Kind;
  received_at: string;
  service: string;
  page: string;
  checker_result: string;
  notice: string;
  status: Status;
  /** Why it was held as spam when it arrived. */
  suspicion: string | null;
  /** Set when its sender asked for erasure: it is out of use, and is erased at this time. */
  locked_until: string | null;

  /** The title of a form that staff built, and its `Answer`s as JSON. */
  form: string;
  answers: string;
  /** As the report groups them. The source is '' where it was never recorded. */
  source: string;
  campaign: string;

  /** Who typed it in, if it did not come from the site. */
  added_by: string;
  owner_id: string | null;
  next_action_on: Day | null;
  quoted_rupees: number | null;
  lost_reason: string;
  /** When it was first marked as contacted or won, and when it was last won. */
  contacted_at: string | null;
  won_at: string | null;

  email_key: string;
  /** Each phone number in its plain form, with a space on either side. */
  phone_keys: string;
  search_text: string;
}

export type Tables = OutboxTables & {
  enquiry: EnquiryTable;
  enquiry_note: {
    id: string;
    enquiry_id: string;
    written_at: string;
    author: string;
    text: string;
  };
  enquiry_cv: {
    enquiry_id: string;
    size: number;
    file_name: string;
    content_type: string;
    bytes: Uint8Array;
  };
  /** What a visitor sent with a form that staff built. */
  enquiry_file: {
    enquiry_id: string;
    /** From 1, among that enquiry's files. */
    place: number;
    size: number;
    question: string;
    file_name: string;
    content_type: string;
    bytes: Uint8Array;
  };
  /** A change that staff made. Names and values are kept as they were then. */
  enquiry_event: {
    id: string;
    enquiry_id: string;
    changed_at: string;
    author: string;
    field: 'status' | 'owner' | 'next-action' | 'value' | 'reason';
    was: string;
    became: string;
  };
  /** Each number of an enquiry in its plain form, to find the same person's others. */
  enquiry_phone: { phone: string; enquiry_id: string };
  /** A form that staff built, as JSON, under the hash of that. It holds nothing of any visitor. */
  enquiry_form: { version: string; slug: string; form: string; shown_at: string };
  /** Who gets the new leads for a service. A lead names only the title, which is kept up to date. */
  enquiry_routing: { service_id: string; service: string; owner_id: string };
  /** What arrived in the last ten minutes, to know a repeat. */
  enquiry_fingerprint: { fingerprint: string; enquiry_id: string; expires_at: string };
  /** How much of its allowance each has used: an IP address's enquiries, a mailbox's acknowledgements. */
  enquiry_allowance: { sender: string; used: number; expires_at: string };
  /** Enquiries that were erased or locked, so that every instance removes its saved mail. */
  enquiry_withdrawal: { enquiry_id: string; withdrawn_at: string };
};

const OF_ENQUIRY = { about: 'enquirer', by: 'enquiry_id' } as const;

export const ENQUIRIES_PART: Part<Exclude<keyof Tables, keyof OutboxTables>> = {
  name: 'enquiries',
  migrations: MIGRATIONS,
  tables: {
    enquiry: { about: 'enquirer', by: 'id' },
    enquiry_note: OF_ENQUIRY,
    enquiry_event: OF_ENQUIRY,
    enquiry_phone: OF_ENQUIRY,
    enquiry_cv: { ...OF_ENQUIRY, holdsFiles: true },
    enquiry_file: { ...OF_ENQUIRY, holdsFiles: true },
    enquiry_fingerprint: { ...OF_ENQUIRY, isFleeting: true },
    enquiry_allowance: { about: 'enquirer', isFleeting: true },
    enquiry_form: { about: 'nobody' },
    enquiry_routing: { about: 'staff' },
    enquiry_withdrawal: { about: 'nobody' },
  },
};

export type Store = Kysely<Tables>;
export type EnquiryRow = Selectable<EnquiryTable>;
export type NewRow = Insertable<EnquiryTable>;
export type EventRow = Tables['enquiry_event'];

/** The author of a change that nobody made by hand. */
export const BY_THE_SITE = '';

// Literals, because a partial index is matched before parameters are known.
export const IS_LEAD: RawBuilder<SqlBool> = sql`kind = 'enquiry'`;
export const IS_OPEN: RawBuilder<SqlBool> = sql`status in (${sql.join(OPEN.map((status) => sql.lit(status)))})`;

/** The kind of message that takes an enquiry to the office. Its key is the enquiry's id. */
export const TO_OFFICE = 'enquiry';
/** The same for its acknowledgement. */
export const TO_VISITOR = 'acknowledgement';
/** A new lead or a change of status, for the webhook. */
export const TO_CRM = 'webhook';
/** One person's due leads on one day. It is about that person. */
export const MORNING_MAIL = 'morning';

export const ALLOWANCES = { table: 'enquiry_allowance', keyColumn: 'sender', countColumn: 'used' };

/** An address's hour starts with its first enquiry. */
export const allowance: RateLimiter<Tables> = rateLimiter({ ...ALLOWANCES, window: HOUR });
