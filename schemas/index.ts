import type { SchemaTypeDefinition } from '@sanity/types';
import { counter } from './documents/counter';
import { navigation } from './documents/navigation';
import { page } from './documents/page';
import { service } from './documents/service';
import { serviceGroup } from './documents/service-group';
import { siteSettings } from './documents/site-settings';
import { testimonial } from './documents/testimonial';
import { icon } from './objects/icon';
import { link } from './objects/link';
import { picture } from './objects/picture';
import { point } from './objects/point';
import { question } from './objects/question';
import { richText } from './objects/rich-text';
import { seo } from './objects/seo';
import { enquiryWording, serviceWording } from './objects/wording';
import { sectionTypes } from './sections';

/** The documents of which there is exactly one. Each has its type's name as its id. */
export const SINGLETON_TYPES: readonly string[] = [siteSettings.name, navigation.name];

const documentTypes = [siteSettings, navigation, page, service, serviceGroup, testimonial, counter];

const objectTypes = [
  enquiryWording,
  icon,
  link,
  picture,
  point,
  question,
  richText,
  seo,
  serviceWording,
];

export const schemaTypes: SchemaTypeDefinition[] = [
  ...documentTypes,
  ...sectionTypes,
  ...objectTypes,
];
