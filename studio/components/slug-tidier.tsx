import type { ReactElement } from 'react';
import { set, useFormValue, type InputProps, type SlugValue } from 'sanity';
import { tidySlug } from '../../domain/addresses/paths';

/** Puts an address into its proper form when staff leave the field, rather than refusing it. */
export function SlugTidier(props: InputProps): ReactElement {
  return props.schemaType.name === 'slug' ? <Slug {...props} /> : props.renderDefault(props);
}

function Slug(props: InputProps): ReactElement {
  // A download gets its ending from its file.
  const isDownload = useFormValue(['_type']) === 'download';

  function tidy(): void {
    const typed = (props.value as SlugValue | undefined)?.current ?? '';
    const current = tidySlug(isDownload ? typed.replace(/\.[a-z]{3,4}\s*$/i, '') : typed);
    if (!props.readOnly && current && current !== typed) props.onChange(set(current, ['current']));
  }
  return <div onBlur={tidy}>{props.renderDefault(props)}</div>;
}
