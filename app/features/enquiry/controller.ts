import { useFormik } from 'formik';
import { useCallback, useEffect, useRef, useState, type RefObject } from 'react';
import { suggestEmail } from '../../../domain/forms/email-suggestion';
import { FIELD_NAMES, readValues, type FieldErrors, type FieldName, type FormKind } from './fields';
import { explain, MESSAGES, type Outcome } from './outcome';
import { dialogSchema, enquirySchema } from './schema';
import { send } from './send';
import { dismissToast, notify } from './toasts';

const BLANK = readValues(new Map());

/** How the form should look. */
export interface FormView {
  /** Undefined on the server, where the button must stay enabled. */
  valid?: boolean;
  sending?: boolean;
  submitted?: boolean;
  /** For the fields that the visitor has left. */
  errors: FieldErrors;
  /** These include the field being typed in. */
  invalid?: FieldName[];
  suggestedEmail?: string;
}

export interface ControllerProps {
  form: RefObject<HTMLFormElement | null>;
  kind: FormKind;
  phone?: string | null;
  /** How often the form has been submitted, which may have happened before this arrived. */
  attempts: number;
  /** The fields that the server refused, whose errors stay on show. */
  refused: FieldErrors;
  onView: (view: FormView) => void;
  onSending?: () => void;
  onOutcome?: (outcome: Outcome) => void;
}

function control(form: HTMLFormElement | null, name: string): HTMLInputElement | null {
  return form?.querySelector(`[name="${name}"]`) ?? null;
}

/**
 * Formik, yup and the toasts, loaded on first focus. It renders nothing: the inputs stay the
 * ones that the server sent, and are read afresh on submit, so that nothing entered early, or
 * by autofill, is ever missed.
 */
export function Controller(props: ControllerProps): null {
  const { form, kind, phone, attempts, refused, onView, onSending, onOutcome } = props;
  const read = useCallback(
    () => readValues({ get: (name) => control(form.current, name)?.value }),
    [form],
  );

  const formik = useFormik({
    initialValues: BLANK,
    initialErrors: refused,
    initialTouched: Object.fromEntries(Object.keys(refused).map((name) => [name, true])),
    validationSchema: kind === 'dialog' ? dialogSchema : enquirySchema,
    async onSubmit(_values, { resetForm, validateForm }) {
      const outcome = await send(fields.current);
      if (outcome.result === 'sent') {
        for (const name of FIELD_NAMES) {
          const input = control(form.current, name);
          if (input) input.value = '';
        }
        resetForm({ touched: {} });
        void validateForm(BLANK);
        notify('success', MESSAGES.sent);
      } else if (kind === 'dialog') dismissToast();
      else notify('error', explain(outcome, phone));
      onOutcome?.(outcome);
    },
  });
  const { values, errors, touched, dirty, isValid, setValues, setFieldTouched } = formik;

  const fields = useRef(new FormData());
  const [sending, setSending] = useState(false);

  async function submit() {
    if (!form.current || sending) return;
    const found = await formik.validateForm();
    const firstError = FIELD_NAMES.find((name) => found[name]);
    if (firstError) {
      notify('error', MESSAGES.invalid);
      control(form.current, firstError)?.focus();
    } else {
      // Taken now: a disabled form has no fields.
      fields.current = new FormData(form.current);
      setSending(true);
      onSending?.();
      notify('info', MESSAGES.sending);
    }
    await formik.submitForm();
    setSending(false);
  }

  // A submit takes two renders: one to give formik what is in the inputs, one to act on it.
  const [synced, setSynced] = useState(0);
  useEffect(() => {
    void setValues(read());
    setSynced(attempts);
  }, [attempts, read, setValues]);

  const handled = useRef(0);
  useEffect(() => {
    if (handled.current === synced) return;
    handled.current = synced;
    void submit();
  });

  useEffect(() => {
    const stop = new AbortController();
    const onInput = () => {
      dismissToast();
      void setValues(read());
    };
    const onLeave = ({ target }: Event) => {
      const { name, disabled } = target as HTMLInputElement;
      if (name in BLANK && !disabled) void setFieldTouched(name, true, false);
    };
    form.current?.addEventListener('input', onInput, stop);
    form.current?.addEventListener('focusout', onLeave, stop);
    return () => stop.abort();
  }, [form, read, setValues, setFieldTouched]);

  useEffect(() => {
    const wrong = FIELD_NAMES.filter((name) => errors[name]);
    onView({
      valid: dirty && isValid,
      sending,
      submitted: attempts > 0,
      errors: Object.fromEntries(
        wrong.filter((name) => touched[name]).map((name) => [name, errors[name]]),
      ),
      invalid: wrong.filter((name) => values[name]),
      suggestedEmail: touched.email ? suggestEmail(values.email) : undefined,
    });
  }, [onView, values, errors, touched, dirty, isValid, sending, attempts]);

  return null;
}
