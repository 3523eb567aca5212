import type { SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, headingField, introField } from '../fields';
import { defineSection } from './define-section';

export const serviceList: SchemaTypeDefinition = defineSection({
  name: 'serviceList',
  title: 'All services',
  description: 'Every published service, under its group.',
  fields: [eyebrowField, headingField, introField],
});
