/** What is typed is kept for the tab until it has been sent. It never leaves the browser. */
import { controlOf, controlsOf, settingsOf } from './controls';

export interface Draft {
  /** The fields that differ from what the page came with. */
  values: Record<string, string>;
  /** Present from the start of a send until the visitor has been told how it ended. */
  unconfirmed?: { noun: string; href: string };
  /** It went as a plain form and got its receipt. Back may yet show the form still filled in. */
  sent?: boolean;
}

type Drafts = Partial<Record<string, Draft>>;

const STORE = 'drafts';

export function readDrafts(): Drafts {
  try {
    return JSON.parse(sessionStorage.getItem(STORE) ?? '{}') as Drafts;
  } catch {
    // A browser that blocks cookies refuses this storage too. Its forms work without drafts.
    return {};
  }
}

export function writeDraft(key: string, draft: Draft | undefined): void {
  try {
    sessionStorage.setItem(STORE, JSON.stringify({ ...readDrafts(), [key]: draft }));
  } catch {
    // As above.
  }
}

/** A form is known by where it posts and by its hidden fields: its page, service and so on. */
export function keyOf(form: HTMLFormElement): string {
  const context = form.querySelectorAll<HTMLInputElement>('[type=hidden]:not([name=notice])');
  return [form.getAttribute('action'), ...[...context].map(({ value }) => value)].join(' ');
}

export function saveDraft(form: HTMLFormElement, unconfirmed?: Draft['unconfirmed']): void {
  const changed = controlsOf(form)
    .filter(({ type, value, defaultValue }) => type !== 'file' && value && value !== defaultValue)
    .map(({ name, value }) => [name, value] as const);
  const isWorthKeeping = changed.length > 0 || unconfirmed;
  writeDraft(
    keyOf(form),
    isWorthKeeping ? { values: Object.fromEntries(changed), unconfirmed } : undefined,
  );
}

export function markSending(form: HTMLFormElement): void {
  const place = form.closest('section[id]')?.id;
  const href = location.pathname + location.search + (place ? `#${place}` : '');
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

/** Empties a form that Back has brought back filled in, though it was sent. */
export function forgetIfSent(form: HTMLFormElement): void {
  if (!readDrafts()[keyOf(form)]?.sent) return;
  form.reset();
  form.dispatchEvent(new Event('input', { bubbles: true }));
}
