import type { SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, headingField, introField } from '../fields';
import { chosenField, defineSection } from './define-section';

export const people: SchemaTypeDefinition = defineSection({
  name: 'people',
  title: 'People',
  description: 'Portraits, names and roles, from the list of People.',
  fields: [
    eyebrowField,
    headingField,
    introField,
    chosenField('person', 'Leave it empty to show everyone, in the order of that list.'),
  ],
});
