import { defineType, type FieldDefinition, type SchemaTypeDefinition } from '@sanity/types';

interface Section {
  name: string;
  title: string;
  description: string;
  fields: FieldDefinition[];
}

/** A section type, listed in the Studio by its heading with its kind beneath. */
export function defineSection(section: Section): SchemaTypeDefinition {
  return defineType({
    ...section,
    type: 'object',
    preview: {
      select: { heading: 'heading', firstSlide: 'slides.0.heading', media: 'image' },
      prepare: ({ heading, firstSlide, media }: Record<string, string | undefined>) => ({
        title: heading ?? firstSlide ?? section.title,
        subtitle: section.title,
        media,
      }),
    },
  });
}
