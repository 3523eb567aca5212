import { defineType, type SchemaTypeDefinition } from '@sanity/types';
import { ICON_NAMES } from '../../domain/icons';

export const icon: SchemaTypeDefinition = defineType({
  name: 'icon',
  title: 'Icon',
  type: 'string',
  options: { list: [...ICON_NAMES] },
  // Sanity holds a value to the list only when the type has a validation of its own.
  validation: (rule) => rule,
});
