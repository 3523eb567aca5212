import type { SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, headingField, introField } from '../fields';
import { chosenField, defineSection } from './define-section';

export const accreditations: SchemaTypeDefinition = defineSection({
  name: 'accreditations',
  title: 'Accreditations',
  description: 'Those in the list of Accreditations that have not lapsed.',
  fields: [
    eyebrowField,
    headingField,
    introField,
    chosenField('accreditation', 'Leave it empty to show them all, in the order of that list.'),
  ],
});
