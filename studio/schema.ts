import { orderRankField } from '@sanity/orderable-document-list';
import type { DocumentDefinition, SchemaTypeDefinition } from 'sanity';
import { schemaTypes } from '../schemas';
import { IconPicker } from './components/icon-picker';
import { previewWithIcon } from './components/icon-preview';
import { TYPE_ICONS } from './icons';

/** A new one of these goes to the top of its list. Any other goes to the end. */
const NEWEST_FIRST = ['testimonial', 'project'];

const LISTED_BY_ICON = ['service', 'point'];

function withOrder(type: DocumentDefinition): DocumentDefinition {
  const newItemPosition = NEWEST_FIRST.includes(type.name) ? 'before' : 'after';
  const rank = orderRankField({ type: type.name, newItemPosition });
  return { ...type, fields: type.fields.map((field) => (field.name === rank.name ? rank : field)) };
}

function dressed(plain: SchemaTypeDefinition): SchemaTypeDefinition {
  const type = { ...plain, icon: TYPE_ICONS[plain.name] } as DocumentDefinition;
  if (type.name === 'icon') return { ...plain, components: { input: IconPicker } } as typeof plain;
  if (LISTED_BY_ICON.includes(type.name)) type.preview = previewWithIcon(type.preview);
  return plain.type === 'document' ? withOrder(type) : type;
}

/** The shared schemas, with the parts that need React or the Studio attached. */
export const studioTypes: SchemaTypeDefinition[] = schemaTypes.map(dressed);
