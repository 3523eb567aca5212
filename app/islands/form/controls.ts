/** The parts of a form, as `app/features/forms/form.tsx` renders it. */
import type { Entered, FormSettings } from '../../../domain/forms/form';

export type Control = HTMLInputElement | HTMLTextAreaElement;

export function settingsOf(form: HTMLFormElement): FormSettings {
  return JSON.parse(form.dataset.form ?? '') as FormSettings;
}

export function controlOf(form: HTMLFormElement, name: string): Control {
  return form.elements.namedItem(name) as Control;
}

/** Those that a visitor fills in, in the order shown. */
export function controlsOf(form: HTMLFormElement): Control[] {
  return settingsOf(form).fields.map(({ name }) => controlOf(form, name));
}

/** Read from the controls each time, so that nothing typed early or autofilled is missed. */
export function entered(form: HTMLFormElement): Entered {
  const entries = controlsOf(form).map((control) => [
    control.name,
    control.type === 'file' ? ((control as HTMLInputElement).files?.[0] ?? null) : control.value,
  ]);
  return Object.fromEntries(entries) as Entered;
}

/** Puts a sent form back as it was. One that the server sent back started with the visitor's text. */
export function clear(form: HTMLFormElement): void {
  if (!form.querySelector('[autofocus]')) return form.reset();
  for (const control of controlsOf(form)) control.value = '';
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

/** Says at the top of the form why it was not sent. With no words, takes that away. */
export function say(form: HTMLFormElement, words = '', takesFocus = true): void {
  const alert = form.querySelector<HTMLElement>('[role=alert]');
  if (!alert) return;
  alert.querySelector('div')?.replaceChildren(words);
  alert.hidden = !words;
  if (words && takesFocus) alert.focus();
}
