import type { SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, headingField, introField } from '../fields';
import { chosenField, defineSection } from './define-section';

export const downloads: SchemaTypeDefinition = defineSection({
  name: 'downloads',
  title: 'Downloads',
  description: 'Files from the list of Downloads, each with its type and size.',
  fields: [
    eyebrowField,
    headingField,
    introField,
    chosenField('download', 'Leave it empty to show them all, by title, up to 100.'),
  ],
});
