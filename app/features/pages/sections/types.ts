import type { PageContent } from '../page.server';

export type Section = NonNullable<PageContent['sections']>[number];

/** A section component's props: its own fields, any of which may be missing. */
export type SectionProps<Type extends Section['_type']> = Extract<Section, { _type: Type }> & {
  /** The first section of a page holds its h1, if it is of a kind that can. */
  opensPage?: boolean;
};
