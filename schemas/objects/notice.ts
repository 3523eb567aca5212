import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { readEnd } from '../../domain/firm/entries';
import { destinationFields, lineField } from '../fields';

export const MAX_NOTICE_LENGTH = 200;

export const notice: SchemaTypeDefinition = defineType({
  name: 'notice',
  title: 'Notice',
  type: 'object',
  fields: [
    lineField({
      name: 'text',
      title: 'Text',
      description: 'One sentence. Leave it empty for no notice.',
      max: MAX_NOTICE_LENGTH,
    }),
    ...destinationFields,
    defineField({
      name: 'until',
      title: 'Show it until',
      description: 'By the clock in India. Left empty, it stays until you clear the text.',
      type: 'datetime',
      validation: (rule) =>
        rule
          .custom((until, { parent }) => {
            const hasEnded = (readEnd(until) ?? Infinity) <= Date.now();
            const hasText = Boolean((parent as { text?: string } | undefined)?.text);
            return !(hasEnded && hasText) || 'This time has passed, so the notice is not shown.';
          })
          .warning(),
    }),
  ],
});
