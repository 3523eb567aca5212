import { defineField, type SchemaTypeDefinition } from '@sanity/types';
import { checkMap, MAX_PASTED_LENGTH } from '../../domain/embeds';
import { eyebrowField, headingField, introField, paragraphField, sampleField } from '../fields';
import { defineSection } from './define-section';

export const mapSection: SchemaTypeDefinition = defineSection({
  name: 'mapSection',
  title: 'Map',
  description: 'An address beside a map, which contacts nobody until it is pressed.',
  fields: [
    eyebrowField,
    headingField,
    introField,
    paragraphField({
      name: 'address',
      title: 'Postal address',
      description: 'Shown beside the map. Google Maps looks for it, unless you paste a map below.',
    }),
    defineField({
      name: 'url',
      title: 'The exact place',
      description:
        'Optional. On Google Maps press Share, then Embed a map, and paste the code. An OpenStreetMap link works too.',
      type: 'string',
      validation: (rule) =>
        rule
          .max(MAX_PASTED_LENGTH)
          .custom((url, { parent }) => checkMap(url, (parent as { address?: unknown }).address)),
    }),
    sampleField,
  ],
});
