import type { ReactNode } from 'react';
import { EditorButton } from '~/ui/button';
import { Masthead } from '~/ui/masthead';
import type { SectionProps } from '../types';

export function PageHeader({
  eyebrow,
  heading,
  text,
  image,
  button,
  opensPage,
}: SectionProps<'pageHeader'>): ReactNode {
  return (
    <Masthead
      as={opensPage ? 'h1' : 'h2'}
      eyebrow={eyebrow}
      heading={heading}
      text={text}
      image={image}
    >
      <EditorButton link={button} />
    </Masthead>
  );
}
