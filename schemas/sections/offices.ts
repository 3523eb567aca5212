import type { SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, headingField, introField } from '../fields';
import { defineSection } from './define-section';

export const offices: SchemaTypeDefinition = defineSection({
  name: 'offices',
  title: 'Offices',
  description: 'Every office in Settings, with its address, phone and hours.',
  fields: [eyebrowField, headingField, introField],
});
