/** What a form has before its island arrives, and if it never does: a draft, and a way to be sent. */
import { after, all, on } from './dom';
import { controlsOf, lock, say, settingsOf, showValidity } from './form/controls';
import {
  forgetIfSent,
  keyOf,
  markSending,
  readDrafts,
  restoreDraft,
  saveDraft,
  writeDraft,
} from './form/drafts';
import { fetchAhead, load, whenNear } from './load';

const FORM = 'form[data-form]';
/** How long a press of Send waits for the island, before the form goes as plain HTML. */
const ISLAND_PATIENCE_MS = 2500;
const SERVER_PATIENCE_MS = 20_000;

/** Each form's way to be sent, once its island is running. */
const senders = new WeakMap<HTMLFormElement, () => void>();
const waiting = new WeakSet<HTMLFormElement>();

async function enliven(form: HTMLFormElement): Promise<void> {
  // A failure matters only on submit, which deals with it.
  const island = await load('form').catch(() => undefined);
  if (island && !senders.has(form)) senders.set(form, island.mount(form));
}

function showRoughValidity(form: HTMLFormElement): void {
  if (senders.has(form)) return;
  showValidity(form, !controlsOf(form).some(({ validity }) => validity.valueMissing));
}

export function prepareForm(form: HTMLFormElement): void {
  // Firefox keeps a form disabled through a reload.
  lock(form, false);
  form.noValidate = true;
  restoreDraft(form);
  showRoughValidity(form);
  whenNear(form, () => fetchAhead('form'));
}

/** With the network cut, a plain post would replace the form with the browser's own error page. */
async function postPlainly(form: HTMLFormElement): Promise<void> {
  // A form that the server sent back would have lost its file.
  if (form.querySelector('[type=file]') && !form.reportValidity()) return;
  const asked = fetch('/healthz', { cache: 'no-store' }).catch(() => undefined);
  const answer = await Promise.race([asked, after(SERVER_PATIENCE_MS)]);
  // The visitor has cancelled the dialog meanwhile.
  if (!form.isConnected) return;
  if (!answer?.ok) return say(form, settingsOf(form).messages.failed);
  markSending(form);
  form.submit();
}

async function submitEarly(form: HTMLFormElement): Promise<void> {
  waiting.add(form);
  say(form);
  await Promise.race([enliven(form), after(ISLAND_PATIENCE_MS)]);
  if (!senders.has(form)) await postPlainly(form);
  else if (form.isConnected) senders.get(form)?.();
  waiting.delete(form);
}

export function submit(form: HTMLFormElement): void {
  if (waiting.has(form)) return;
  const send = senders.get(form);
  if (send) send();
  else void submitEarly(form);
}

/** Settles each send that the visitor has not heard the end of, as when they left during it. */
function settleSends(): void {
  const isReceipt = document.querySelector('[data-receipt]');
  const isRefusal = document.querySelector(`${FORM} [role=alert][autofocus]`);
  for (const [key, { values = {}, unconfirmed } = {}] of Object.entries(readDrafts())) {
    if (!unconfirmed) continue;
    if (isReceipt) writeDraft(key, { values: {}, sent: true });
    else if (isRefusal) writeDraft(key, { values });
    else {
      load('form').then(({ reportUnconfirmed }) => reportUnconfirmed(key), console.warn);
    }
  }
}

export function watchForms(): void {
  on<'focusin', HTMLFormElement>('focusin', FORM, (form) => void enliven(form));
  on<'input', HTMLFormElement>('input', FORM, (form) => {
    saveDraft(form);
    showRoughValidity(form);
  });
  on<'submit', HTMLFormElement>('submit', FORM, (form, event) => {
    event.preventDefault();
    submit(form);
  });

  settleSends();
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) settleSends();
    all<HTMLFormElement>(FORM).forEach(forgetIfSent);
  });
  // Text typed before this script, or autofilled without an event, has not been saved yet.
  addEventListener('pagehide', () => {
    for (const form of all<HTMLFormElement>(FORM)) {
      saveDraft(form, readDrafts()[keyOf(form)]?.unconfirmed);
    }
  });
}
