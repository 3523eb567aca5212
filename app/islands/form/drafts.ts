/** What is typed is kept for the tab until it has been sent. It never leaves the browser. */
import { controlOf, controlsOf, settingsOf } from './controls';
import { CONNECT, serviceOf } from './dialog';

export interface Draft {
  /** The fields that differ from what the page came with. */
  values: Record<string, string>;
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

/** A form is known by where it posts and by its hidden fields: its page, service and so on. */
export function keyOf(form: HTMLFormElement): string {
  const context = form.querySelectorAll<HTMLInputElement>(
    '[type=hidden]:not([name=notice],[name=arrival])',
  );
  return [form.getAttribute('action'), ...[...context].map(({ value }) => value)].join(' ');
}

export function saveDraft(form: HTMLFormElement, unconfirmed?: Draft['unconfirmed']): void {
  const changed = controlsOf(form)
    .filter(({ type, value, defaultValue }) => type !== 'file' && value && value !== defaultValue)
    .map(({ name, value }) => [name, value] as const);
  const key = keyOf(form);
  if (changed.length > 0 || unconfirmed)
    writeDraft(key, { values: Object.fromEntries(changed), unconfirmed });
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
  for (const [name, kept] of Object.entries(draft?.values ?? {})) {
    const control = controlOf(form, name) as ReturnType<typeof controlOf> | null;
    if (control && control.value === control.defaultValue) control.value = kept;
  }
}

/** Brings a form that Back shows up to date: its draft may since have been changed, or sent. */
export function catchUp(form: HTMLFormElement): void {
  const draft = readDrafts()[keyOf(form)];
  if (!draft) return;
  let stale: Element | undefined;
  for (const control of controlsOf(form)) {
    const kept = draft.values[control.name] ?? control.defaultValue;
    if (control.value === kept || (control.type === 'file' && !draft.sent)) continue;
    // A field that the visitor emptied is not in the draft, and stays empty.
    if (!control.value && !(control.name in draft.values)) continue;
    control.value = kept;
    stale = control;
  }
  stale?.dispatchEvent(new Event('input', { bubbles: true }));
}
