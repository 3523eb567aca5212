import type { ComponentType, ReactNode } from 'react';
import { SECTIONS } from './registry';
import type { Section } from './types';

interface SectionsProps {
  sections?: Section[] | null;
  opensPage?: boolean;
}

/** A list of sections. One of a type that this version does not know is left out. */
export function Sections({ sections, opensPage }: SectionsProps): ReactNode {
  return sections?.map((section, index) => {
    const Component = SECTIONS[section._type] as
      ComponentType<Section & { opensPage?: boolean }> | undefined;
    return (
      Component && (
        <div key={section._key ?? index} data-section={section._type}>
          <Component {...section} opensPage={opensPage && index === 0} />
        </div>
      )
    );
  });
}
