import type { ReactNode } from 'react';
import { BuiltFormBand } from '~/features/enquiry/built/band';
import type { SectionProps } from '../types';

export function CustomForm({
  eyebrow,
  heading,
  text,
  form,
}: SectionProps<'customForm'>): ReactNode {
  return <BuiltFormBand eyebrow={eyebrow} heading={heading} text={text} form={form} />;
}
