import { useLocation } from '@remix-run/react';
import type { ReactNode } from 'react';
import { useSite } from '~/content/use-site';
import { FormCard, type FormState } from '~/features/forms/form';
import { ContactDetails } from '~/layout/contact-details';
import { Band } from '~/ui/band';
import { Button } from '~/ui/button';
import { Heading, type HeadingProps } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { ENQUIRY_ANCHOR, ENQUIRY_FORM, ENQUIRY_PATH, type Origin } from './form';
import { FormSides } from './form-sides';

export interface EnquiryState extends FormState {
  origin?: Origin;
}

/** The form in its card, beside a heading and the other ways to reach us. */
export function EnquiryBand({
  origin,
  values,
  refused,
  ...heading
}: HeadingProps & EnquiryState): ReactNode {
  const { enquiryWording } = useSite().settings;
  const { pathname } = useLocation();
  return (
    <Band id={ENQUIRY_ANCHOR} data-screen-only>
      <FormSides>
        <Heading {...heading} />
        <FormCard
          aria-label="Enquiry"
          definition={ENQUIRY_FORM}
          action={ENQUIRY_PATH}
          api="/api/enquiry"
          notice={enquiryWording?.privacyNotice}
          context={{ ...origin, page: origin?.page ?? pathname }}
          values={values}
          refused={refused}
        >
          <Button type="submit" data-gated>
            Send Message
            <Icon name="arrow-right" />
          </Button>
        </FormCard>
        <ContactDetails />
      </FormSides>
    </Band>
  );
}
