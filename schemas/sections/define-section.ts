import {
  defineArrayMember,
  defineField,
  defineType,
  type FieldDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types';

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

/** For a section that shows every document of a type, unless staff choose some. */
export function chosenField(type: string, description: string): FieldDefinition {
  return defineField({
    name: 'chosen',
    title: 'Only these',
    description,
    type: 'array',
    // Weak, so that they never block unpublishing one.
    of: [defineArrayMember({ type: 'reference', to: [{ type }], weak: true })],
    validation: (rule) => rule.unique().max(100),
  });
}
