import { useLocation } from '@remix-run/react';
import type { ReactNode } from 'react';
import { thanksPath, type OfferedForm } from '../../../../domain/forms/built-form';
import { useSite } from '~/content/use-site';
import { FormCard, type FormState } from '~/features/forms/form';
import { ContactDetails } from '~/layout/contact-details';
import { Band } from '~/ui/band';
import { Button } from '~/ui/button';
import { Heading, Note, type HeadingProps } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { FormSides } from '../form-sides';
import { anchorOf, definitionOf, IN_PREVIEW } from './definition';

export interface BuiltFormState extends FormState {
  form: OfferedForm;
  /** The page that it was first shown on. */
  page?: string;
}

/** A form that staff built, in its card. */
export function BuiltFormBand({
  form,
  page,
  values,
  refused,
  ...heading
}: HeadingProps & BuiltFormState): ReactNode {
  const { enquiryWording } = useSite().settings;
  const { pathname } = useLocation();
  // In the query, so that a draft, which goes by the path, outlives a change to the form.
  const address = `${form.slug}?version=${form.version ?? ''}`;
  return (
    <Band id={anchorOf(form)} data-screen-only>
      <FormSides>
        <Heading {...heading} />
        <FormCard
          aria-label={form.title}
          definition={definitionOf(form, refused)}
          action={`/enquiry/form/${address}`}
          api={`/api/enquiry/${address}`}
          receipt={thanksPath(form.slug)}
          notice={enquiryWording?.privacyNotice}
          context={{ page: page ?? pathname }}
          values={values}
          refused={refused}
        >
          {!form.version && (
            <Note>
              {IN_PREVIEW} <a href={thanksPath(form.slug)}>See its thank-you page</a>
            </Note>
          )}
          <Button type="submit">
            {form.buttonLabel}
            <Icon name="arrow-right" />
          </Button>
        </FormCard>
        <ContactDetails />
      </FormSides>
    </Band>
  );
}
