import {
  defineArrayMember,
  defineField,
  type FieldDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types';
import { banner } from './banner';
import { counters } from './counters';
import { enquiryForm } from './enquiry-form';
import { hero } from './hero';
import { linkList } from './link-list';
import { openings } from './openings';
import { pageHeader } from './page-header';
import { pictureCards } from './picture-cards';
import { prose } from './prose';
import { questions } from './questions';
import { reasons } from './reasons';
import { serviceCards } from './service-cards';
import { serviceList } from './service-list';
import { split } from './split';
import { steps } from './steps';
import { testimonials } from './testimonials';

/** Every section that a page can hold, in the order that the Studio offers them. */
export const sectionTypes: SchemaTypeDefinition[] = [
  pageHeader,
  prose,
  split,
  reasons,
  steps,
  pictureCards,
  questions,
  banner,
  serviceCards,
  serviceList,
  counters,
  testimonials,
  openings,
  enquiryForm,
  hero,
  linkList,
];

interface SectionsField {
  title: string;
  description: string;
  max: number;
  group?: string;
}

/** A list of sections, wherever staff are offered one. */
export function sectionsField({ max, ...field }: SectionsField): FieldDefinition {
  return defineField({
    ...field,
    name: 'sections',
    type: 'array',
    of: sectionTypes.map(({ name }) => defineArrayMember({ type: name })),
    validation: (rule) => rule.max(max),
  });
}
