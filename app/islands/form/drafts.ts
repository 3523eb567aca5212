/** What is typed is kept for the tab until it has been sent. It never leaves the browser. */
import { announce, answersOf, settingsOf, type Control } from './controls';
import { CONNECT, serviceOf } from './dialog';

export interface Draft {
  /** The fields that differ from what the page came with. */
  values: Record<string, string>;
  /** The fields in which files were chosen. Those cannot be kept. */
  hadFiles?: string[];
  /** Present from the start of a send until the visitor has been told how it ended. */
  unconfirmed?: { noun: string; href: string };
  /** It has been sent. Back may yet show the form still filled in. */
  sent?: boolean;
}

type Drafts = Partial<Record<string, Draft>>;

/** An item each, so that saving one draft can never undo another. */
const PREFIX = 'draft ';

export function readDrafts(): Drafts {
  try {
    const items = Object.entries<string>(sessionStorage).filter(([name]) =>
      name.startsWith(PREFIX),
    );
    return Object.fromEntries(
      items.map(([name, json]) => [name.slice(PREFIX.length), JSON.parse(json) as Draft]),
    );
  } catch {
    // A browser that blocks cookies refuses this storage too. Its forms work without drafts.
    return {};
  }
}

export function writeDraft(key: string, draft: Draft | undefined): void {
  try {
    if (draft) sessionStorage.setItem(PREFIX + key, JSON.stringify(draft));
    else sessionStorage.removeItem(PREFIX + key);
  } catch {
    // As above.
  }
}

/** A form is known by the path that it posts to and by its hidden fields: its page, service and so on. */
export function keyOf(form: HTMLFormElement): string {
  const context = form.querySelectorAll<HTMLInputElement>(
    '[type=hidden]:not([name=notice],[name=arrival])',
  );
  return [
    form.getAttribute('action')?.split('?')[0],
    ...[...context].map(({ value }) => value),
  ].join(' ');
}

/** Marks an input whose files did not outlast a reload, until the visitor has been told. */
export const LOST_FILES = 'data-lost-files';

export function saveDraft(form: HTMLFormElement, unconfirmed?: Draft['unconfirmed']): void {
  const changed = answersOf(form)
    .filter(({ control, value, initial }) => control.type !== 'file' && value && value !== initial)
    .map(({ name, value }) => [name, value] as const);
  const hadFiles = answersOf(form)
    .filter(
      ({ control, value }) =>
        control.type === 'file' && (value || control.hasAttribute(LOST_FILES)),
    )
    .map(({ name }) => name);
  const key = keyOf(form);
  if (changed.length > 0 || unconfirmed)
    writeDraft(key, { values: Object.fromEntries(changed), hadFiles, unconfirmed });
  else if (!readDrafts()[key]?.sent) writeDraft(key, undefined);
}

export function markSent(key: string): void {
  writeDraft(key, { values: {}, sent: true });
}

export function markSending(form: HTMLFormElement): void {
  const service = serviceOf(form);
  const place = service
    ? CONNECT + encodeURIComponent(service)
    : `#${form.closest('section[id]')?.id ?? ''}`;
  const href = location.pathname + location.search + place;
  saveDraft(form, { noun: settingsOf(form).noun, href });
}

/** Fills in the fields that nobody has touched since the page arrived. */
export function restoreDraft(form: HTMLFormElement): void {
  const draft = readDrafts()[keyOf(form)];
  for (const { name, control, value, initial, set } of answersOf(form)) {
    const kept = draft?.values[name];
    // The question may have become one for files since.
    if (kept && value === initial && control.type !== 'file') set(kept);
    if (control.type === 'file' && draft?.hadFiles?.includes(name))
      control.toggleAttribute(LOST_FILES, !value);
  }
}

/** Brings a form that Back shows up to date: its draft may since have been changed, or sent. */
export function catchUp(form: HTMLFormElement): void {
  const draft = readDrafts()[keyOf(form)];
  if (!draft) return;
  let stale: Control | undefined;
  for (const { name, control, value, initial, set } of answersOf(form)) {
    const kept = draft.values[name] ?? initial;
    if (value === kept || (control.type === 'file' && !draft.sent)) continue;
    // A field that the visitor emptied is not in the draft, and stays empty.
    if (!value && !(name in draft.values)) continue;
    set(kept);
    stale = control;
  }
  if (stale) announce(stale);
}
