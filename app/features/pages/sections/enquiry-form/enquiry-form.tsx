import type { ReactNode } from 'react';
import { EnquiryBand } from '~/features/enquiry/enquiry-band';
import type { SectionProps } from '../types';

export function EnquiryForm({ eyebrow, heading, text }: SectionProps<'enquiryForm'>): ReactNode {
  return <EnquiryBand eyebrow={eyebrow} heading={heading} text={text} />;
}
