import { explain, type FormSettings, type Outcome } from '../../../domain/forms/form';
import { clear, lock, say } from './controls';
import { hideDialog, noDialogOpen, showDialog } from './dialog';
import { keyOf, markSending, saveDraft, writeDraft } from './drafts';
import { send } from './send';
import { notify } from './toasts';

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

  const { outcome, leaving } = await send(settings, body);
  const isSent = outcome.result === 'sent';
  if (isSent) {
    clear(form);
    writeDraft(keyOf(form), undefined);
  }
  await noDialogOpen();
  lock(form, false);
  // A visitor on the way out will not see this page's message, so the next page must give one.
  if (!isSent && !leaving) saveDraft(form);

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
  notify(isSent ? 'Success' : 'Failed', explain(outcome, messages), form);
  if (isSent && receipt && !leaving) location.assign(receipt);
  return outcome;
}
