import { createRoot } from 'react-dom/client';
import { Slide, toast, ToastContainer, type Id } from 'react-toastify';
import styled from 'styled-components';

const TITLES = { info: 'Wait', success: 'Success', error: 'Failed' };

const Look = styled.div`
  .Toastify {
    --toastify-toast-width: min(26rem, 100vw);
    --toastify-toast-bd-radius: 0.875rem;
    --toastify-toast-shadow: 0 0.75rem 2rem #08231b66;
    --toastify-font-family: var(--sans);
    --toastify-color-dark: var(--forest);
    --toastify-icon-color-info: var(--white);
    --toastify-icon-color-success: var(--lime);
    --toastify-icon-color-error: #ff9d90;
  }

  && .Toastify__toast {
    padding-right: 3rem;
    border: 1px solid #ffffff40;
    line-height: 1.4;
  }

  && .Toastify__close-button {
    top: 0;
    right: 0;
    width: 2.75rem;
    height: 2.75rem;
    opacity: 1;
    outline-color: var(--lime);
    outline-offset: -6px;
  }

  strong {
    display: block;
  }
`;

// A root of its own, so that a toast outlives the page that raised it.
const host = document.createElement('div');
createRoot(host).render(
  <Look>
    <ToastContainer
      position="bottom-center"
      autoClose={false}
      theme="dark"
      transition={Slide}
      aria-label="Notifications"
    />
  </Look>,
);

let shown: Id | undefined;

/** Shows a toast in place of the last. It stays until it is closed or replaced. */
export function notify(type: keyof typeof TITLES, text: string): void {
  // Everything outside an open dialog is inert, so there it would be neither seen nor heard.
  const parent = document.querySelector('dialog[open]') ?? document.body;
  if (host.parentNode !== parent) parent.append(host);

  const render = (
    <p>
      <strong>{TITLES[type]}</strong> {text}
    </p>
  );
  if (shown && toast.isActive(shown)) toast.update(shown, { type, render });
  else shown = toast(render, { type, role: 'alert' });
}

export function dismissToast(): void {
  toast.dismiss();
  shown = undefined;
}
