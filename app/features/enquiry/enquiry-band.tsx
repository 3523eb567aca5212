import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ContactDetails } from '~/layout/contact-details';
import { Band, Sides } from '~/ui/band';
import { Heading, type HeadingProps } from '~/ui/heading';
import { EnquiryForm, type EnquiryFormProps } from './enquiry-form';

const Invitation = styled.div`
  display: grid;
  gap: 1.5rem;
`;

/** The form in its card, beside a heading and the other ways to reach us. */
export function EnquiryBand({
  origin,
  values,
  refusal,
  ...heading
}: HeadingProps & EnquiryFormProps): ReactNode {
  return (
    <Band id="enquiry" data-screen-only>
      <Sides>
        <Invitation>
          <Heading {...heading} />
          <ContactDetails />
        </Invitation>
        <EnquiryForm origin={origin} values={values} refusal={refusal} />
      </Sides>
    </Band>
  );
}
