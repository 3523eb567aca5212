import { useLayoutEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { ChosenFiles } from './chosen-files';
import { announce, controlsOf, flag, type Control } from './controls';

interface FieldStateProps {
  control: Control;
  error?: string;
  /** The invalid look comes before the message, while the visitor is still typing. */
  invalid: boolean;
  /** The address that was probably meant. */
  suggestion?: string;
}

/** The places that `Field` keeps for a control's error and hint. */
function placesOf(control: Control): (Element | null | undefined)[] {
  const ids = [`${control.id}error`, `${control.id}hint`];
  return ids.map((id) => control.form?.querySelector(`[id="${id}"]`));
}

/**
 * Shows how one of the server's inputs stands. Each message is a new element under its own key,
 * so React never reaches for text that a translator has replaced.
 */
export function FieldState({ control, error, invalid, suggestion }: FieldStateProps): ReactNode {
  const [[errorPlace, hintPlace]] = useState(() => {
    const places = placesOf(control);
    // What the server wrote there is written again below.
    places[0]?.replaceChildren();
    return places;
  });
  useLayoutEffect(() => {
    const all = control.form ? controlsOf(control.form, control.name) : [];
    for (const one of all) flag(one, 'aria-invalid', invalid);
  }, [control, invalid]);

  function accept(): void {
    control.value = suggestion ?? control.value;
    announce(control);
    control.focus();
  }

  return (
    <>
      {error && errorPlace && createPortal(<span key={error}>{error}</span>, errorPlace)}
      {control instanceof HTMLInputElement &&
        control.multiple &&
        hintPlace &&
        createPortal(<ChosenFiles input={control} />, hintPlace)}
      {suggestion &&
        hintPlace &&
        createPortal(
          <span key={suggestion}>
            Did you mean{' '}
            <button type="button" translate="no" onClick={accept}>
              {suggestion}?
            </button>
          </span>,
          hintPlace,
        )}
    </>
  );
}
