import { useEffect, useRef, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import styled from 'styled-components';
import type { SiteContent } from '~/content/site.server';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { Field } from '~/ui/field';
import { explain } from './outcome';
import { SmallPrint } from './small-print';
import { useEnquiryForm } from './use-enquiry-form';

const Box = styled.dialog`
  width: 350px;
  max-width: 80vw;
  padding: clamp(1.125rem, 5vw, 1.5rem);
  border: 1px solid transparent;
  border-radius: var(--radius);
  background: var(--paper);
  color: inherit;
  overscroll-behavior: contain;

  &::backdrop {
    background: #08231bb3;
  }

  h2 {
    font-size: var(--size-subheading);
  }

  > p {
    margin: 0.5rem 0 1rem;
    color: var(--muted);
    line-height: 1.4;
  }

  form > p {
    font-size: 0.8125rem;
    line-height: 1.45;
  }
`;

const Buttons = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.625rem;
  margin-top: 1.125rem;

  && button {
    min-height: 2.875rem;
    padding-inline: 0.5em;
  }
`;

interface DialogProps {
  service: string;
  settings: SiteContent['settings'];
}

function EnquiryDialog({
  service,
  settings,
  onDone,
}: DialogProps & { onDone: () => void }): ReactNode {
  const box = useRef<HTMLDialogElement>(null);
  const meantToClose = useRef(false);
  const [page] = useState(location.pathname);
  const [refusal, setRefusal] = useState<string>();

  function show() {
    meantToClose.current = false;
    if (!box.current?.open) box.current?.showModal();
  }
  function hide() {
    meantToClose.current = true;
    box.current?.close();
    setRefusal(undefined);
  }
  function cancel() {
    hide();
    onDone();
  }

  const { view, formProps, field, controller } = useEnquiryForm({
    kind: 'dialog',
    onSending: hide,
    onOutcome(outcome) {
      if (outcome.result === 'sent') return onDone();
      show();
      setRefusal(explain(outcome, settings.phone));
    },
  });

  useEffect(() => {
    show();
    // Browsers let a second Escape through whatever `cancel` says, unless the key itself is refused.
    const refuseEscape = (event: KeyboardEvent) => {
      if (event.key === 'Escape' && box.current?.open) event.preventDefault();
    };
    document.addEventListener('keydown', refuseEscape);
    return () => document.removeEventListener('keydown', refuseEscape);
  }, []);

  return (
    <Box
      ref={box}
      aria-labelledby="dialog-title"
      aria-describedby="dialog-prompt"
      onCancel={(event) => event.preventDefault()}
      onClose={() => meantToClose.current || show()}
    >
      <h2 id="dialog-title">{service}</h2>
      <p id="dialog-prompt">{settings.enquiryWording?.dialogPrompt}</p>
      <form {...formProps}>
        {refusal && <Alert>{refusal}</Alert>}
        <Field {...field('name')} />
        <Field {...field('email')} />
        <Field {...field('number')} />
        <SmallPrint
          notice={settings.enquiryWording?.privacyNotice}
          hidden={{ kind: 'dialog', service, page }}
        />
        <Buttons>
          <Button type="button" onClick={cancel} $outline>
            Cancel
          </Button>
          <Button type="submit" aria-disabled={!view.valid || undefined}>
            Ok
          </Button>
        </Buttons>
      </form>
      {controller}
    </Box>
  );
}

/** Opens the dialog in a root of its own, so that a failed send can reopen it on any page. */
export function openDialog(props: DialogProps): void {
  if (document.querySelector('dialog[open]')) return;
  const host = document.body.appendChild(document.createElement('div'));
  const root = createRoot(host);
  const remove = () => {
    root.unmount();
    host.remove();
  };
  root.render(<EnquiryDialog {...props} onDone={remove} />);
}
