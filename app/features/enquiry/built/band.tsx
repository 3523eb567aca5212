import { useLocation } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { thanksPath, type OfferedForm } from '../../../../domain/forms/built-form';
import { useSite } from '~/content/use-site';
import { FormCard, type FormState } from '~/features/forms/form';
import { ContactDetails } from '~/layout/contact-details';
import { Band, Sides } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { Button } from '~/ui/button';
import { Heading, Note, type HeadingProps } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { anchorOf, definitionOf, IN_PREVIEW } from './definition';

/** On a phone the form comes before our address, so that a button which leads here shows a field. */
const Parts = styled(Sides)`
  ${DESKTOP} {
    grid-template-rows: auto 1fr;
    row-gap: 1.5rem;

    > form {
      grid-area: 1 / 2 / span 2;
    }
  }
`;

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
      <Parts>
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
      </Parts>
    </Band>
  );
}
