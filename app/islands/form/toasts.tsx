import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Slide, toast, ToastContainer } from 'react-toastify';
import { DIALOG_TOGGLED, openDialog, serviceOf } from './dialog';
import styles from './toasts.css?raw';

const KINDS = {
  Wait: 'info',
  Success: 'success',
  Failed: 'error',
  'Not sent yet': 'warning',
  'Not confirmed': 'warning',
} as const;

type Title = keyof typeof KINDS;

interface Extras {
  isLate?: boolean;
  /** Of the enquiry that was sent. It stands below the toast, whose words are the specification's. */
  reference?: string;
}

const GAP_PX = 8;

const box = Object.assign(document.createElement('div'), { className: 'toasts' });
const root = createRoot(box.appendChild(document.createElement('div')));
const references = box.appendChild(document.createElement('div'));
references.setAttribute('aria-live', 'polite');
let shown = 0;
/** Each form has one toast. There are two only when two sends have overlapped. */
const news = new Map<HTMLFormElement | undefined, { title: Title; text: ReactNode } & Extras>();
/** The form that the newest toast is about. */
let about: HTMLFormElement | undefined;

document.head.append(Object.assign(document.createElement('style'), { textContent: styles }));

/** Scrolls a form's focused field and its button out from under the toast, which starts at `edge`. */
function uncover(form: HTMLFormElement, focused: Element | null | undefined, edge: number): void {
  const overlap = (control?: Element | null): number => {
    const { top = Infinity, bottom = 0 } = control?.getBoundingClientRect() ?? {};
    return top < innerHeight ? Math.max(0, bottom - edge) : 0;
  };
  scrollBy(0, overlap(focused));

  const button = form.querySelector('[type=submit]');
  if (!button || overlap(button) === 0) return;
  const ceiling = Math.max(
    0,
    document.querySelector('header')?.getBoundingClientRect().bottom ?? 0,
  );
  const label = focused === button ? undefined : focused?.parentElement;
  const headroom = (label?.getBoundingClientRect().top ?? Infinity) - ceiling;
  // Where there is no room for both, the field to correct wins, and the button goes off the screen.
  const fits = overlap(button) <= headroom;
  scrollBy(0, fits ? overlap(button) : button.getBoundingClientRect().top - innerHeight);
}

/** Tells the page how much of its foot is taken, and moves what is needed next out from under it. */
function makeRoom(): void {
  const { style } = document.documentElement;
  if (box.offsetHeight === 0) return void style.removeProperty('--toast-room');

  const bar = openDialog() ? undefined : document.querySelector('[data-contact-bar]');
  const barStays = bar && getComputedStyle(bar).position === 'fixed';
  box.style.setProperty('--above', `${barStays ? bar.clientHeight : 0}px`);
  const { top } = box.getBoundingClientRect();
  style.setProperty('--toast-room', `${innerHeight - top}px`);

  const focused = about?.contains(document.activeElement) ? document.activeElement : undefined;
  if (openDialog()) return focused?.scrollIntoView({ block: 'nearest' });
  if (about) uncover(about, focused, top - GAP_PX);
}

new ResizeObserver(makeRoom).observe(box);

function showReference(reference: string, name?: string | false): Element {
  const line = references.appendChild(document.createElement('p'));
  const code = Object.assign(document.createElement('b'), {
    textContent: reference,
    translate: false,
  });
  line.append(name ? `${name}: your reference is ` : 'Your reference is ', code);
  return line;
}

export function dismissToast(): void {
  news.clear();
  if (!box.isConnected) return;
  flushSync(() => root.render(null));
  box.remove();
  makeRoom();
}

// A toast belongs to what the visitor was doing before.
document.addEventListener(DIALOG_TOGGLED, dismissToast);

/**
 * Shows a toast in place of the form's last. It stays until it is closed or replaced. News that
 * `isLate`, or that stands beside another form's, says which form it is about.
 */
export function notify(
  title: Title,
  text: ReactNode,
  form?: HTMLFormElement,
  extras: Extras = {},
): void {
  about = form;
  news.delete(undefined);
  news.set(form, { title, text, ...extras });
  // Everything outside an open dialog is inert, so there it would be neither seen nor heard.
  (openDialog() ?? document.body).append(box);
  // A new container each time: React must not update text that a translator has replaced.
  flushSync(() =>
    root.render(
      <ToastContainer
        key={++shown}
        position="bottom-center"
        autoClose={false}
        theme="dark"
        transition={Slide}
        aria-label="Notifications"
      />,
    ),
  );
  references.replaceChildren();
  for (const [source, item] of news) {
    const name =
      source && (item.isLate || news.size > 1) && (serviceOf(source) ?? 'The form on this page');
    const words = (
      <p>
        <strong>{name ? `${item.title}: ${name}` : item.title}</strong> {item.text}
      </p>
    );
    const line = item.reference ? showReference(item.reference, name) : undefined;
    const onClose = (byVisitor: unknown): void => {
      if (!byVisitor) return;
      news.delete(source);
      line?.remove();
    };
    flushSync(() => toast(words, { type: KINDS[item.title], role: 'alert', onClose }));
  }
  makeRoom();
}
