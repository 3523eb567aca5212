/** The parts of a form, as `app/features/forms/form.tsx` renders it. */
import type { Entered, FormSettings } from '../../../domain/forms/form';

export type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export function settingsOf(form: HTMLFormElement): FormSettings {
  return JSON.parse(form.dataset.form ?? '') as FormSettings;
}

/** A field has one control, or one for each of its choices. */
export function controlsOf(form: HTMLFormElement, name: string): Control[] {
  return [...form.querySelectorAll<Control>(`[name="${name}"]`)];
}

export function controlOf(form: HTMLFormElement, name: string): Control {
  return controlsOf(form, name)[0] as Control;
}

/** A field that a visitor fills in, as text whatever its controls are. Ticks are a line each. */
export interface Answer {
  name: string;
  control: Control;
  value: string;
  /** What the page came with. */
  initial: string;
  set: (value: string) => void;
}

function answerOf(form: HTMLFormElement, name: string): Answer {
  const control = controlOf(form, name);
  if (control.type !== 'radio' && control.type !== 'checkbox') {
    const initial =
      'defaultValue' in control
        ? control.defaultValue
        : (control.querySelector<HTMLOptionElement>('[selected]')?.value ?? '');
    return {
      name,
      control,
      value: control.value,
      initial,
      set: (value) => (control.value = value),
    };
  }
  const boxes = controlsOf(form, name) as HTMLInputElement[];
  const those = (state: 'checked' | 'defaultChecked'): string =>
    boxes.flatMap((box) => (box[state] ? box.value : [])).join('\n');
  return {
    name,
    control,
    value: those('checked'),
    initial: those('defaultChecked'),
    set: (value) => boxes.forEach((box) => (box.checked = value.split('\n').includes(box.value))),
  };
}

/** In the order shown. Read afresh each time, so that nothing typed early or autofilled is missed. */
export function answersOf(form: HTMLFormElement): Answer[] {
  return settingsOf(form).fields.map(({ name }) => answerOf(form, name));
}

export function entered(form: HTMLFormElement): Entered {
  const entries = answersOf(form).map(({ name, control, value }) => {
    const files = 'files' in control && control.files;
    return [name, files ? (files.length > 0 ? [...files] : null) : value];
  });
  return Object.fromEntries(entries) as Entered;
}

/** Puts a sent form back as it was. One that the server sent back started with the visitor's text. */
export function clear(form: HTMLFormElement): void {
  if (!form.querySelector('[autofocus]')) return form.reset();
  for (const { set } of answersOf(form)) set('');
}

/** Tells the form's listeners of a change that a script made. */
export function announce(control: Control): void {
  control.dispatchEvent(new CustomEvent('input', { bubbles: true }));
}

export function flag(element: Element | null, state: `aria-${string}`, isOn: boolean): void {
  if (isOn) element?.setAttribute(state, 'true');
  else element?.removeAttribute(state);
}

/** Not `disabled`: pressing the button must still say what is missing. */
export function showValidity(form: HTMLFormElement, valid: boolean): void {
  flag(form.querySelector('[data-gated]'), 'aria-disabled', !valid);
}

export function lock(form: HTMLFormElement, locked: boolean): void {
  form.querySelector('fieldset')?.toggleAttribute('disabled', locked);
}

export const isLocked = (form: HTMLFormElement): boolean =>
  Boolean(form.querySelector('fieldset:disabled'));

/** Shows what share of an upload has gone. With none, takes that away. */
export function showSent(form: HTMLFormElement, share?: number): void {
  const bar = form.querySelector('progress');
  if (bar) Object.assign(bar, { hidden: share === undefined, value: share ?? 0 });
}

/** Says at the top of the form why it was not sent. With no words, takes that away. */
export function say(form: HTMLFormElement, words = '', takesFocus = true): void {
  const alert = form.querySelector<HTMLElement>('[role=alert]');
  if (!alert) return;
  alert.querySelector('div')?.replaceChildren(words);
  alert.hidden = !words;
  if (words && takesFocus) alert.focus();
}
