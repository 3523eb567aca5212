/** What a form has before its island arrives, and if it never does: a draft, and a way to be sent. */
import { after, all, ignoreSecondPress, on } from './dom';
import { answersOf, isLocked, lock, say, settingsOf, showValidity } from './form/controls';
import {
  catchUp,
  keyOf,
  markSending,
  markSent,
  readDrafts,
  restoreDraft,
  saveDraft,
  writeDraft,
} from './form/drafts';
import { fetchAhead, load, navigationType, siteAnswers, whenNear } from './load';

const FORM = 'form[data-form]';
/** How long a press of Send waits for the island, before the form goes as plain HTML. */
const ISLAND_PATIENCE_MS = 2500;
const SERVER_PATIENCE_MS = 20_000;
/** A shorter wait is not worth a message. */
const UNNOTICED_MS = 400;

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
  showValidity(form, !answersOf(form).some(({ control }) => control.validity.valueMissing));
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
async function canPostPlainly(form: HTMLFormElement): Promise<boolean> {
  // A form that the server sent back would have lost its file.
  if (form.querySelector('[type=file]') && !form.reportValidity()) return false;
  const answers = await siteAnswers(SERVER_PATIENCE_MS);
  if (!answers) say(form, settingsOf(form).messages.failed);
  return answers;
}

function showProgress(form: HTMLFormElement, words: string): void {
  for (const status of all('[role=status]', form)) {
    status.hidden = !words;
    status.textContent = words;
  }
}

async function submitEarly(form: HTMLFormElement): Promise<void> {
  waiting.add(form);
  say(form);
  markSending(form);
  const slow = setTimeout(showProgress, UNNOTICED_MS, form, settingsOf(form).messages.sending);
  await Promise.race([enliven(form), after(ISLAND_PATIENCE_MS)]);
  const goesPlainly = !senders.has(form) && (await canPostPlainly(form));
  clearTimeout(slow);
  showProgress(form, '');
  waiting.delete(form);

  // A dialog that is out of the page was cancelled meanwhile.
  if (goesPlainly && form.isConnected) return form.submit();
  saveDraft(form);
  if (form.isConnected) senders.get(form)?.();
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
    if (isReceipt) markSent(key);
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
  on('click', `${FORM} [type=submit]`, (_, event) => ignoreSecondPress(event));
  on<'submit', HTMLFormElement>('submit', FORM, (form, event) => {
    event.preventDefault();
    submit(form);
  });

  settleSends();
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) settleSends();
    if (!persisted && navigationType() !== 'back_forward') return;
    for (const form of all<HTMLFormElement>(FORM)) if (!isLocked(form)) catchUp(form);
  });
  // Text typed before this script, or autofilled without an event, has not been saved yet.
  addEventListener('pagehide', () => {
    for (const form of all<HTMLFormElement>(FORM)) {
      const isUntouched = answersOf(form).every(({ value, initial }) => value === initial);
      if (!isUntouched) saveDraft(form, readDrafts()[keyOf(form)]?.unconfirmed);
    }
  });
}
