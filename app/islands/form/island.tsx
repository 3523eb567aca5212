/**
 * The island behind every form: formik, yup and the toasts. It drives the inputs that the server
 * sent and never replaces them, so early text, autofill, a chosen file and an add-on's changes stay.
 */
import { useFormik } from 'formik';
import {
  createRef,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { suggestEmail } from '../../../domain/forms/email-suggestion';
import {
  isMissing,
  type Entered,
  type FieldErrors,
  type FieldRule,
} from '../../../domain/forms/form';
import { schemaOf } from '../../../domain/forms/rules';
import {
  controlOf,
  entered,
  isLocked,
  say,
  settingsOf,
  showValidity,
  type Control,
} from './controls';
import { deliver } from './deliver';
import { LOST_FILES, readDrafts, writeDraft } from './drafts';
import { FieldState } from './field-state';
import { dismissToast, notify } from './toasts';

type Submit = () => Promise<void>;

function suggestionFor({ name, kind }: FieldRule, values: Entered): string | undefined {
  const typed = values[name];
  return kind === 'email' && typeof typed === 'string' ? suggestEmail(typed) : undefined;
}

/** Stops a send once if the form's text came back from its draft, and its files could not. */
function queryLostFiles(form: HTMLFormElement): boolean {
  const marked = [...form.querySelectorAll<HTMLInputElement>(`[${LOST_FILES}]`)];
  for (const input of marked) input.removeAttribute(LOST_FILES);
  const empty = marked.find(({ value }) => !value);
  if (!empty) return false;
  empty.focus();
  notify(
    'Not sent yet',
    'The files that you chose earlier could not be kept. Choose them again, or send the form again without them.',
    form,
  );
  return true;
}

function LiveForm({ form, handle }: { form: HTMLFormElement; handle: Ref<Submit> }): ReactNode {
  const settings = useMemo(() => settingsOf(form), [form]);
  const { fields, messages } = settings;
  /** What the server found wrong. Each stays on show until its field is changed. */
  const [refused, setRefused] = useState<FieldErrors>(settings.errors ?? {});
  const busy = useRef(false);
  const queried = useRef(new Set<string>());

  function focusFirst(errors: FieldErrors): boolean {
    const wrong = fields.find(({ name }) => errors[name]);
    if (wrong) controlOf(form, wrong.name).focus();
    return Boolean(wrong);
  }

  /** Stops a send once for a likely slip: afterwards it would be too late to mention it. */
  function queryAddress(values: Entered): boolean {
    return fields.some((field) => {
      const meant = suggestionFor(field, values);
      const control = controlOf(form, field.name);
      if (!meant || queried.current.has(control.value)) return false;
      queried.current.add(control.value);
      control.focus();
      notify(
        'Not sent yet',
        'Check your email address. If it is right, send the form again.',
        form,
      );
      return true;
    });
  }

  const formik = useFormik<Entered>({
    initialValues: useMemo(() => entered(form), [form]),
    validationSchema: useMemo(() => schemaOf(fields), [fields]),
    validateOnMount: true,
    async onSubmit(values, { resetForm, validateForm }) {
      if (queryAddress(values) || queryLostFiles(form)) return;
      const outcome = await deliver(form, settings);
      if (outcome.result === 'sent') {
        resetForm({ values: entered(form) });
        await validateForm(entered(form));
      } else {
        setRefused(outcome.errors ?? {});
        focusFirst(outcome.errors ?? {});
      }
    },
  });
  const { values, errors, touched, isValid, setValues, setFieldTouched } = formik;

  useImperativeHandle(handle, () => async () => {
    if (busy.current) {
      if (isLocked(form)) notify('Wait', messages.sending, form);
      return;
    }
    busy.current = true;
    say(form);
    flushSync(() => void setValues(entered(form), false));
    if (focusFirst(await formik.validateForm())) notify('Failed', messages.invalid, form);
    await formik.submitForm().finally(() => (busy.current = false));
  });

  useEffect(() => {
    const stop = new AbortController();
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (target: Control, event: HTMLElementEventMap[Type]) => void,
    ): void =>
      form.addEventListener(type, (event) => listener(event.target as Control, event), stop);

    listen('input', ({ name, type }) => {
      dismissToast();
      void setValues(entered(form));
      // What was said of one field may have been put right in its partner, or among other files.
      const answered = fields.filter(
        (field) =>
          field.name === name || field.or === name || (field.kind === 'file' && type === 'file'),
      );
      setRefused((before) => ({
        ...before,
        ...Object.fromEntries(answered.map((field) => [field.name, undefined])),
      }));
      if (type === 'file') void setFieldTouched(name, true, false);
    });
    listen('focusout', (control, { relatedTarget }) => {
      if ((relatedTarget as Control | null)?.name === control.name) return;
      // A file input is left as its chooser opens, and any input as the form is locked.
      const isLeft = control.name && control.type !== 'file' && !control.matches(':disabled');
      if (isLeft) void setFieldTouched(control.name, true, false);
    });
    // Leaving a field can bring up its message, and so move a button or a choice between press and release.
    listen('mousedown', (target, event) => {
      const isPressed = target.closest('button') ?? target.closest('label')?.querySelector('input');
      if (isPressed) event.preventDefault();
    });
    return () => stop.abort();
  }, [form, fields, setValues, setFieldTouched]);

  const valid = isValid && !fields.some((field) => isMissing(field, values));
  useLayoutEffect(() => showValidity(form, valid), [form, valid]);

  return fields.map((field) => {
    const { name, or } = field;
    // An empty field is no fault while the visitor may be on the way to its partner.
    const isDone = touched[name] && (!or || values[name] || touched[or]);
    const error = refused[name] ?? (isDone ? errors[name] : undefined);
    return (
      <FieldState
        key={name}
        control={controlOf(form, name)}
        error={error}
        invalid={Boolean(error ?? (values[name] && errors[name]))}
        suggestion={touched[name] ? suggestionFor(field, values) : undefined}
      />
    );
  });
}

/** Brings a form to life, and gives the way to submit it. */
export function mount(form: HTMLFormElement): () => void {
  const handle = createRef<Submit>();
  const root = createRoot(document.createElement('div'));
  flushSync(() => root.render(<LiveForm form={form} handle={handle} />));
  return () => void handle.current?.();
}

/** Tells a visitor who left during a send that nobody knows how it ended. */
export function reportUnconfirmed(key: string): void {
  const { values = {}, hadFiles, unconfirmed } = readDrafts()[key] ?? {};
  if (!unconfirmed) return;
  writeDraft(key, { values, hadFiles });
  notify(
    'Not confirmed',
    <>
      You left while your {unconfirmed.noun} was being sent, so it may not have reached us. What you
      typed is kept{hadFiles?.length ? ', but no file is' : ''}:{' '}
      <a href={unconfirmed.href} onClick={() => setTimeout(dismissToast)}>
        go back to send it again
      </a>
      .
    </>,
  );
}
