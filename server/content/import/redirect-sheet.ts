import { AddressBook, type Addresses } from '../../../domain/addresses/address-book';
import { ADDRESSED_TYPES } from '../../../domain/addresses/addresses';
import { planRedirects, redirectDocument } from '../../../domain/addresses/redirect-plan';
import {
  looksLikeSheet,
  MAX_SHEET_MEGABYTES,
  readRedirectSheet,
  SHEET_TOO_LARGE,
} from '../../../domain/addresses/redirect-sheet';
import { addressesQuery } from '../../../schemas/addresses-query';
import { MB } from '../../dataset/limits';
import { decode } from '../../platform/decode';
import type { Entry } from '../document';
import { queryInMemory } from '../in-memory';
import type { Problem } from '../problem';
import type { Bundle } from './bundle';
import type { Surroundings } from './read';

const HEAD_BYTES = 8192;

/** A file that is named as JSON, or starts as it does, is left to be reported as broken JSON. */
export function isRedirectSheet({ name, data }: Pick<Bundle, 'name' | 'data'>): boolean {
  if (/\.(?:(?:nd)?json|jsonl|xml)$/i.test(name)) return false;
  const { text } = decode(data.subarray(0, HEAD_BYTES));
  if (/^\s*(?:[{<]|\[\s*[{\]])/.test(text)) return false;
  return /\.[ct]sv$/i.test(name) || looksLikeSheet(text);
}

/** A redirect for each row that can have one, and a warning for each that cannot. */
export async function readRedirects(
  data: Buffer,
  { existing, ifExists, siteUrl }: Surroundings,
): Promise<{ entries: Entry[]; problems: Problem[] }> {
  const sheet =
    data.length > MAX_SHEET_MEGABYTES * MB
      ? { refusal: SHEET_TOO_LARGE }
      : readRedirectSheet(decode(data).text);
  if ('refusal' in sheet) {
    return { entries: [], problems: [{ level: 'error', message: sheet.refusal }] };
  }
  const query = queryInMemory(existing.values());
  const listed = await query(addressesQuery, { types: ADDRESSED_TYPES }, 'published');
  const planned = planRedirects(sheet.rows, new AddressBook(listed as Addresses, siteUrl), {
    mayReplace: ifExists !== 'keep',
  });

  const entries: Entry[] = [];
  const problems: Problem[] = [];
  // A row's caution is left to the Studio's own rules, which every import goes through.
  for (const { row: line, from, outcome, redirect, note } of planned) {
    if (outcome === 'replace' && ifExists === 'refuse') {
      const message = `${from} has a redirect already. ${note} Add --replace to change it, or --missing to keep it.`;
      problems.push({ level: 'error', line, message });
    } else if (redirect) {
      const stored = ['same', 'kept'].includes(outcome) ? existing.get(redirect._id) : undefined;
      entries.push({ line, document: { ...(stored ?? redirectDocument(redirect)) } });
    } else {
      const message = `Left out${from && ` ${from.slice(0, 200)}`}: ${note}`;
      problems.push({ level: 'warning', line, message });
    }
  }
  if (planned.every(({ outcome }) => outcome === 'unusable')) {
    problems.push({ level: 'error', message: 'None of its rows can be used.' });
  }
  return { entries, problems };
}
