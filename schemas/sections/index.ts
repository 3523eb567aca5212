import {
  defineArrayMember,
  defineField,
  type FieldDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types';
import { accreditations } from './accreditations';
import { banner } from './banner';
import { counters } from './counters';
import { customForm } from './custom-form';
import { downloads } from './downloads';
import { enquiryForm } from './enquiry-form';
import { filmSection } from './film-section';
import { gallery } from './gallery';
import { hero } from './hero';
import { latestArticles } from './latest-articles';
import { linkList } from './link-list';
import { logos } from './logos';
import { mapSection } from './map-section';
import { offices } from './offices';
import { openings } from './openings';
import { pageHeader } from './page-header';
import { people } from './people';
import { pictureCards } from './picture-cards';
import { prose } from './prose';
import { questions } from './questions';
import { reasons } from './reasons';
import { serviceCards } from './service-cards';
import { serviceList } from './service-list';
import { split } from './split';
import { steps } from './steps';
import { testimonials } from './testimonials';

/** Every section that a page can hold, under the tabs and in the order of the 'Add item' menu. */
const MENU = [
  {
    name: 'words',
    title: 'Words',
    types: [pageHeader, prose, split, reasons, steps, questions, latestArticles, downloads],
  },
  {
    name: 'pictures',
    title: 'Pictures',
    types: [pictureCards, gallery, filmSection, banner, hero],
  },
  {
    name: 'firm',
    title: 'The firm',
    types: [
      serviceCards,
      serviceList,
      people,
      accreditations,
      logos,
      counters,
      testimonials,
      openings,
    ],
  },
  {
    name: 'contact',
    title: 'Contact',
    types: [enquiryForm, customForm, offices, mapSection, linkList],
  },
];

export const sectionTypes: SchemaTypeDefinition[] = MENU.flatMap(({ types }) => types);

/** Drawn by tools/artwork/sections/pictures.ts, into public/. */
export const sectionPicture = (type: string): string => `/section-pictures/${type}.svg`;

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
    options: {
      insertMenu: {
        groups: MENU.map(({ types, ...tab }) => ({ ...tab, of: types.map(({ name }) => name) })),
        views: [{ name: 'grid', previewImageUrl: sectionPicture }, { name: 'list' }],
      },
    },
    validation: (rule) => rule.max(max),
  });
}
