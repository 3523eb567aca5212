import {
  explain,
  receiptAddress,
  type FormSettings,
  type Outcome,
} from '../../../domain/forms/form';
import { siteAnswers } from '../load';
import { clear, isLocked, lock, say, showSent } from './controls';
import { hideDialog, noDialogOpen, openDialog, showDialog } from './dialog';
import { keyOf, markSending, markSent, saveDraft } from './drafts';
import { send } from './send';
import { notify } from './toasts';

/** Long enough to have read a toast. */
const READING_MS = 4000;

/** A visitor on the way out may not see this page's message, and the next page must then give one. */
async function markTold(form: HTMLFormElement, leaving: boolean): Promise<void> {
  if (leaving) {
    await new Promise((stayed) => {
      setTimeout(stayed, READING_MS);
      for (const type of ['pointerdown', 'keydown']) addEventListener(type, stayed, { once: true });
    });
  }
  if (!isLocked(form)) saveDraft(form);
}

/** Sends a valid form, locked meanwhile, and tells the visitor how it ended. */
export async function deliver(form: HTMLFormElement, settings: FormSettings): Promise<Outcome> {
  const { messages, receipt } = settings;
  const dialog = form.closest('dialog');
  // Taken now: a locked form has no fields.
  const body = new FormData(form);
  markSending(form);
  if (dialog) hideDialog(dialog);
  lock(form, true);
  notify('Wait', messages.sending, form);

  const { outcome, leaving } = await send(settings, body, (share) => showSent(form, share));
  showSent(form);
  const isSent = outcome.result === 'sent';
  if (isSent) {
    clear(form);
    markSent(keyOf(form));
  }
  const hasWaited = Boolean(openDialog());
  await noDialogOpen();
  lock(form, false);
  if (!isSent) void markTold(form, leaving);

  if (dialog && !isSent) {
    showDialog(dialog);
    say(form, explain(outcome, messages));
    return outcome;
  }
  // Locking the form dropped the focus.
  if (
    !dialog &&
    (document.activeElement === document.body || form.contains(document.activeElement))
  ) {
    form.querySelector<HTMLElement>('[type=submit]')?.focus({ preventScroll: true });
  }
  const words = explain(outcome, messages);
  const reference = isSent ? outcome.reference : undefined;
  notify(isSent ? 'Success' : 'Failed', words, form, { isLate: hasWaited, reference });
  // The visitor's mind is on another form, so this one keeps the news too.
  if (!isSent && hasWaited) say(form, words, false);
  if (isSent && receipt && !leaving && (await siteAnswers(READING_MS)))
    location.assign(receiptAddress(receipt, outcome));
  return outcome;
}
