import { useNavigate } from '@remix-run/react';
import { useState, type FormEvent, type ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { SmallPrint } from '~/features/enquiry/small-print';
import { Alert } from '~/ui/alert';
import { TABLET } from '~/ui/breakpoints';
import { Button } from '~/ui/button';
import { Field } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import type { OpeningContent } from './opening.server';
import { explain, type ApplicationErrors, type ApplicationValues, type Refused } from './outcome';

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.375rem 1.25rem;
  padding: clamp(1.25rem, 3.2vw, 2.75rem);
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--card);

  > :not(.half) {
    grid-column: 1 / -1;
  }

  button {
    margin-top: 1rem;
  }

  ::file-selector-button {
    margin-right: 0.875rem;
    padding: 0.45em 1em;
    border: 0;
    border-radius: 2em;
    background: var(--fill);
    color: var(--on-fill);
    font: 600 var(--size-small) var(--sans);
    cursor: pointer;
  }

  ${TABLET} {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    button {
      justify-self: start;
    }
  }
`;

const CV_TYPES =
  '.pdf,.doc,.docx,application/pdf,application/msword,application/vnd.openxmlformats-officedocument.wordprocessingml.document';

/** The form as the server returned it to a browser without scripts. */
export interface SentBack {
  refused: Refused;
  values: ApplicationValues;
}

export function ApplicationForm({
  opening,
  sentBack,
}: {
  opening: OpeningContent;
  sentBack?: SentBack;
}): ReactNode {
  const { phone } = useSite().settings;
  const navigate = useNavigate();
  const [refused, setRefused] = useState(sentBack?.refused);
  const [sending, setSending] = useState(false);
  const [errors, setErrors] = useState<ApplicationErrors>(sentBack?.refused.errors ?? {});

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (sending) return;
    const form = event.currentTarget;
    setRefused(undefined);
    setSending(true);
    // After a deploy the file may be gone. The server then does the checking.
    const sender = await import('./send').catch(() => form.submit());
    const outcome = await sender?.sendApplication(opening.slug, new FormData(form));
    if (outcome?.result === 'sent') return navigate(`${opening.path}/sent`);
    // Enter leaves the focus in a field, where the alert would not take it.
    form.querySelector<HTMLElement>('input:focus')?.blur();
    setRefused(outcome);
    setErrors(outcome?.errors ?? {});
    setSending(false);
  }

  const field = (name: keyof ApplicationValues) => ({
    name,
    defaultValue: sentBack?.values[name],
    error: errors[name],
  });
  const chooseAgain =
    sentBack && refused === sentBack.refused ? ' Please choose your CV again.' : '';

  return (
    <Form
      method="post"
      action={`${opening.path}#apply`}
      encType="multipart/form-data"
      aria-label="Application"
      // Without scripts the browser checks first, since a form that comes back has lost its file.
      noValidate={useHydrated()}
      onFocus={() => void import('./send').catch(() => {})}
      onChange={({ target }) => setErrors({ ...errors, [target.name]: undefined })}
      onSubmit={(event) => void submit(event)}
    >
      {refused && <Alert>{explain(refused, phone) + chooseAgain}</Alert>}
      <Field className="half" label="Your name" autoComplete="name" required {...field('name')} />
      {/* The browser's own check of an address refuses Indian scripts. */}
      <Field
        className="half"
        label="Your email"
        autoComplete="email"
        required
        {...field('email')}
        inputMode="email"
        autoCapitalize="none"
      />
      <Field
        className="half"
        label="Phone"
        type="tel"
        autoComplete="tel"
        optional
        {...field('number')}
      />
      <Field
        className="half"
        label="City"
        autoComplete="address-level2"
        optional
        {...field('city')}
      />
      <Field label="Anything to add" optional rows={4} {...field('message')} />
      <Field
        name="cv"
        label="Your CV"
        type="file"
        accept={CV_TYPES}
        required
        hint="A PDF or Word file, up to 5 MB."
        error={errors.cv}
      />
      <SmallPrint notice={opening.wording.privacyNotice} hidden={{}} />
      <Button type="submit" aria-disabled={sending || undefined}>
        <span aria-live="polite">{sending ? 'Sending your application…' : 'Send application'}</span>
        <Icon name="arrow-right" />
      </Button>
    </Form>
  );
}
