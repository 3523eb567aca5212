import { all, ignoreSecondPress, on } from './dom';
import { controlOf, isLocked, say } from './form/controls';
import { CONNECT, hideDialog, openDialog, showDialog } from './form/dialog';
import { prepareForm, submit } from './forms';
import { fetchAhead } from './load';

/** Kept when closed, with what was typed and with any send that is under way. */
const dialogs = new WeakMap<HTMLElement, HTMLDialogElement>();

function makeDialog(link: HTMLElement): HTMLDialogElement | undefined {
  const pattern = link.closest('section')?.querySelector('template')?.content.firstElementChild;
  if (!(pattern instanceof HTMLDialogElement)) return undefined;
  const dialog = document.importNode(pattern, true);
  const service = link.dataset.connect ?? '';
  const [form] = all<HTMLFormElement>('form', dialog) as [HTMLFormElement];
  dialog.querySelector('h2')?.replaceChildren(service);
  controlOf(form, 'service').value = service;
  dialog.dataset.service = service;
  prepareForm(form);

  // Only Ok and Cancel close it, and they take it out of the page.
  dialog.oncancel = (event) => event.preventDefault();
  dialog.onclose = () => dialog.isConnected && !dialog.open && dialog.showModal();
  dialogs.set(link, dialog);
  return dialog;
}

/** The way back to a dialog whose send was left. */
function openFromAddress(): void {
  const link = all('[data-connect]').find(
    ({ dataset }) => location.hash === CONNECT + encodeURIComponent(dataset.connect ?? ''),
  );
  if (!link) return;
  history.replaceState(null, '', location.pathname + location.search);
  link.click();
}

/** 'Connect Now' opens the dialog at once. The form's island follows while the visitor types. */
export function watchConnectNow(): void {
  on('click', '[data-connect]', (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    const dialog = dialogs.get(link) ?? makeDialog(link);
    if (!dialog) return;
    event.preventDefault();
    ignoreSecondPress(event);
    // The dialog hands the focus back to whatever had it, and Safari does not focus a link.
    link.focus();
    const form = dialog.querySelector('form');
    // Its form then says again that it is being sent.
    if (form && isLocked(form)) submit(form);
    else showDialog(dialog);
  });
  openFromAddress();
  addEventListener('hashchange', openFromAddress);
  on('pointerover', '[data-connect]', () => fetchAhead('form'));

  on<'click', HTMLButtonElement>('click', 'dialog [data-cancel]', ({ form }, event) => {
    const dialog = form?.closest('dialog');
    if (!form || !dialog) return;
    ignoreSecondPress(event);
    say(form);
    hideDialog(dialog);
  });
  // Browsers let a second Escape through whatever `cancel` says, unless the key itself is refused.
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && openDialog()) event.preventDefault();
  });
}
