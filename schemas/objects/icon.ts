import { defineType, type SchemaTypeDefinition } from '@sanity/types';
import { ICON_NAMES } from '../rules/icons';

export const icon: SchemaTypeDefinition = defineType({
  name: 'icon',
  title: 'Icon',
  type: 'string',
  options: { list: [...ICON_NAMES] },
});
