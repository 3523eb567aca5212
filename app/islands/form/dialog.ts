/** Opening and closing the dialog. One that is closed is out of the page, so there is only ever one. */

/** Raised on the document whenever a dialog opens or closes. */
export const DIALOG_TOGGLED = 'dialog-toggled';

/** An address that ends with this and a service's name opens its dialog. */
export const CONNECT = '#connect=';

/** The service that a form is about, if it is the dialog's. */
export function serviceOf(form: HTMLFormElement): string | undefined {
  return form.closest('dialog')?.dataset.service;
}

export const openDialog = (): HTMLDialogElement | null => document.querySelector('dialog[open]');

function toggled(): void {
  const page = document.documentElement;
  // The page stops scrolling, and must not spread into the room that its scroll bar had.
  page.style.paddingRight = openDialog() ? `${innerWidth - page.clientWidth}px` : '';
  page.toggleAttribute('data-dialog-open', Boolean(openDialog()));
  document.dispatchEvent(new Event(DIALOG_TOGGLED));
}

export function showDialog(dialog: HTMLDialogElement): void {
  document.body.appendChild(dialog).showModal();
  toggled();
}

export function hideDialog(dialog: HTMLDialogElement): void {
  dialog.close();
  dialog.remove();
  toggled();
}

/** News of an earlier send waits while the visitor is busy in a dialog about something else. */
export async function noDialogOpen(): Promise<void> {
  while (openDialog()) {
    await new Promise((resolve) =>
      document.addEventListener(DIALOG_TOGGLED, resolve, { once: true }),
    );
  }
}
