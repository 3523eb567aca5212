import type { SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, headingField, introField } from '../fields';
import { defineSection } from './define-section';

export const enquiryForm: SchemaTypeDefinition = defineSection({
  name: 'enquiryForm',
  title: 'Enquiry form',
  description: 'The form, beside the contact details from Settings.',
  fields: [eyebrowField, headingField, introField],
});
