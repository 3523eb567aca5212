import type { ReactElement } from 'react';
import { set, type InputProps, type SlugValue } from 'sanity';
import { tidySlug } from '../../domain/addresses/paths';

/** Puts an address into its proper form when staff leave the field, rather than refusing it. */
export function SlugTidier(props: InputProps): ReactElement {
  if (props.schemaType.name !== 'slug') return props.renderDefault(props);

  function tidy(): void {
    const typed = (props.value as SlugValue | undefined)?.current ?? '';
    const current = tidySlug(typed);
    if (!props.readOnly && current && current !== typed) props.onChange(set(current, ['current']));
  }
  return <div onBlur={tidy}>{props.renderDefault(props)}</div>;
}
