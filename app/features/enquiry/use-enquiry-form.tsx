import {
  useEffect,
  useRef,
  useState,
  type ComponentProps,
  type ComponentType,
  type ReactNode,
} from 'react';
import type { FieldProps } from '~/ui/field';
import type { ControllerProps, FormView } from './controller';
import type { EnquiryValues, FieldErrors, FieldName } from './fields';

interface Options extends Pick<ControllerProps, 'kind' | 'phone' | 'onSending' | 'onOutcome'> {
  /** What the server filled in, or sent back with its errors. */
  values?: Partial<EnquiryValues>;
  errors?: FieldErrors;
}

interface EnquiryFormState {
  view: FormView;
  formProps: ComponentProps<'form'>;
  field: (name: FieldName) => FieldProps;
  /** Render it anywhere; it shows nothing. */
  controller: ReactNode;
}

const FIELDS: Record<FieldName, Omit<FieldProps, 'name'>> = {
  name: { label: 'Your name', placeholder: 'Name', autoComplete: 'name', required: true },
  email: {
    label: 'Your email',
    placeholder: 'Email',
    type: 'email',
    autoComplete: 'email',
    required: true,
  },
  number: {
    label: 'Phone',
    placeholder: 'Phone',
    type: 'tel',
    autoComplete: 'tel',
    optional: true,
  },
  city: { label: 'City', placeholder: 'City', autoComplete: 'address-level2', optional: true },
  subject: { label: 'Subject', placeholder: 'Subject', optional: true },
  messsage: { label: 'Your Message', placeholder: 'Your Message', rows: 5, required: true },
};

/** A plain HTML form that gains validation and toasts when it is first used. */
export function useEnquiryForm({ values, errors = {}, ...options }: Options): EnquiryFormState {
  const form = useRef<HTMLFormElement>(null);
  const [Controller, setController] = useState<ComponentType<ControllerProps>>();
  const [view, setView] = useState<FormView>({ errors });
  const [attempts, setAttempts] = useState(0);

  const load = () =>
    import('./controller').then((module) => setController(() => module.Controller));
  // A failure matters only on submit, which deals with it.
  const preload = () => void load().catch(() => {});

  useEffect(() => {
    const element = form.current;
    setView((served) => ({ ...served, valid: element?.checkValidity() }));
    if (element?.contains(document.activeElement)) preload();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- catches up once with what happened before hydration
  }, []);

  // Disabling the form dropped the focus.
  const wasSending = useRef(false);
  useEffect(() => {
    if (wasSending.current && !view.sending && document.activeElement === document.body) {
      form.current?.querySelector<HTMLElement>('[type=submit]')?.focus({ preventScroll: true });
    }
    wasSending.current = Boolean(view.sending);
  }, [view.sending]);

  return {
    view,
    formProps: {
      ref: form,
      method: 'post',
      action: '/enquiry',
      noValidate: true,
      onFocus: preload,
      onInput: preload,
      onSubmit(event) {
        event.preventDefault();
        setAttempts(attempts + 1);
        // After a deploy the file may be gone. The server then does the validating.
        load().catch(() => form.current?.submit());
      },
    },
    field: (name) => ({
      ...FIELDS[name],
      name,
      defaultValue: values?.[name],
      error: view.errors[name],
      invalid: view.invalid?.includes(name),
      hint: name === 'email' && view.suggestedEmail && `Did you mean ${view.suggestedEmail}?`,
    }),
    controller: Controller && (
      <Controller {...options} refused={errors} form={form} attempts={attempts} onView={setView} />
    ),
  };
}
