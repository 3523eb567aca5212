import { orderRankField } from '@sanity/orderable-document-list';
import type {
  ArrayDefinition,
  DocumentDefinition,
  FieldDefinition,
  ObjectDefinition,
  SchemaTypeDefinition,
} from 'sanity';
import { isSignedType } from '../domain/compliance/rules/substance';
import { schemaTypes } from '../schemas';
import { IconPicker } from './components/icon-picker';
import { previewWithIcon } from './components/icon-preview';
import { withOptInSwitches } from './components/opt-in-switch';
import { withAddress } from './download-address';
import { TYPE_ICONS } from './icons';
import { withEditor } from './rich-text/editor';
import { withGrid } from './rich-text/table';
import { withSignOff } from './sign-off/form';
import { withLimitQueries } from './sign-off/queries';
import { slugOf } from '../domain/addresses/slug';

/** A new one of these goes to the top of its list. Any other goes to the end. */
const NEWEST_FIRST = ['testimonial', 'project'];

const LISTED_BY_ICON = ['service', 'point'];

function withStudioFields(type: DocumentDefinition): DocumentDefinition {
  const newItemPosition = NEWEST_FIRST.includes(type.name) ? 'before' : 'after';
  const rank = orderRankField({ type: type.name, newItemPosition });
  const dress = (field: FieldDefinition): FieldDefinition => {
    if (field.type === 'slug')
      return { ...field, options: { ...(field.options as object), slugify: slugOf } };
    if (type.name === 'download' && field.type === 'file') return withAddress(field);
    return field.name === rank.name ? rank : field;
  };
  return { ...type, fields: type.fields.map(dress) };
}

function dressed(plain: SchemaTypeDefinition): SchemaTypeDefinition {
  const type = { ...plain, icon: TYPE_ICONS[plain.name] } as DocumentDefinition;
  if (type.name === 'icon') return { ...plain, components: { input: IconPicker } } as typeof plain;
  if (type.name === 'richText') return withEditor(plain as ArrayDefinition);
  if (type.name === 'table') return withGrid({ ...plain, icon: type.icon } as ObjectDefinition);
  if (type.name === 'ruleCase')
    return withLimitQueries({ ...plain, icon: type.icon } as ObjectDefinition);
  if (type.name === 'siteSettings') return withOptInSwitches(type);
  if (LISTED_BY_ICON.includes(type.name)) type.preview = previewWithIcon(type.preview);
  if (isSignedType(type.name)) return withSignOff(withStudioFields(type));
  return plain.type === 'document' ? withStudioFields(type) : type;
}

/** The shared schemas, with the parts that need React or the Studio attached. */
export const studioTypes: SchemaTypeDefinition[] = schemaTypes.map(dressed);
