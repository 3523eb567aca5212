import { useLocation } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { Alert } from '~/ui/alert';
import { TABLET } from '~/ui/breakpoints';
import { Button } from '~/ui/button';
import { Field } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { FIELD_NAMES, type EnquiryValues } from './fields';
import { SmallPrint } from './small-print';
import type { Origin } from './submit.server';
import { useEnquiryForm } from './use-enquiry-form';

const Form = styled.form`
  padding: clamp(1.25rem, 3.2vw, 2.75rem);
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--card);

  fieldset {
    display: grid;
    gap: 0.375rem 1.25rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  button {
    margin-top: 1rem;
  }

  ${TABLET} {
    fieldset {
      grid-template-columns: 1fr 1fr;
    }

    fieldset > :nth-of-type(n + 5),
    fieldset > :not(div) {
      grid-column: span 2;
    }

    button {
      justify-self: start;
    }
  }
`;

export interface EnquiryFormProps {
  origin?: Origin;
  values?: Partial<EnquiryValues>;
  /** Why the server sent the form back. */
  refusal?: { message: string; errors?: Partial<EnquiryValues> };
}

export function EnquiryForm({ origin, values, refusal }: EnquiryFormProps): ReactNode {
  const { phone, enquiryWording } = useSite().settings;
  const { pathname } = useLocation();
  const { view, formProps, field, controller } = useEnquiryForm({
    kind: 'form',
    phone,
    values,
    errors: refusal?.errors,
  });

  return (
    <Form {...formProps} aria-label="Enquiry" data-enhanced>
      {refusal && !view.submitted && <Alert>{refusal.message}</Alert>}
      <fieldset disabled={view.sending} aria-label="Your enquiry">
        {FIELD_NAMES.map((name) => (
          <Field key={name} {...field(name)} />
        ))}
        <SmallPrint
          notice={enquiryWording?.privacyNotice}
          hidden={{ ...origin, page: origin?.page ?? pathname }}
        />
        {/* Not `disabled`: pressing it must still say what is missing. */}
        <Button type="submit" aria-disabled={view.valid === false || undefined}>
          Send Message
          <Icon name="arrow-right" />
        </Button>
      </fieldset>
      {controller}
    </Form>
  );
}
