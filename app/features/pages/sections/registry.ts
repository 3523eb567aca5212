import type { ComponentType } from 'react';
import { Accreditations } from './accreditations/accreditations';
import { Banner } from './banner/banner';
import { Counters } from './counters/counters';
import { CustomForm } from './custom-form/custom-form';
import { Downloads } from './downloads/downloads';
import { EnquiryForm } from './enquiry-form/enquiry-form';
import { FilmSection } from './film-section/film-section';
import { Gallery } from './gallery/gallery';
import { Hero } from './hero/hero';
import { LatestArticles } from './latest-articles/latest-articles';
import { LinkList } from './link-list/link-list';
import { Logos } from './logos/logos';
import { MapSection } from './map-section/map-section';
import { Offices } from './offices/offices';
import { Openings } from './openings/openings';
import { PageHeader } from './page-header/page-header';
import { People } from './people/people';
import { PictureCards } from './picture-cards/picture-cards';
import { Prose } from './prose/prose';
import { Questions } from './questions/questions';
import { Reasons } from './reasons/reasons';
import { ServiceCards } from './service-cards/service-cards';
import { ServiceList } from './service-list/service-list';
import { Split } from './split/split';
import { Steps } from './steps/steps';
import { Testimonials } from './testimonials/testimonials';
import type { Section, SectionProps } from './types';

/** A section type in schemas/ that is missing here is a type error. */
export const SECTIONS: { [Type in Section['_type']]: ComponentType<SectionProps<Type>> } = {
  accreditations: Accreditations,
  banner: Banner,
  counters: Counters,
  customForm: CustomForm,
  downloads: Downloads,
  enquiryForm: EnquiryForm,
  filmSection: FilmSection,
  gallery: Gallery,
  hero: Hero,
  latestArticles: LatestArticles,
  linkList: LinkList,
  logos: Logos,
  mapSection: MapSection,
  offices: Offices,
  openings: Openings,
  pageHeader: PageHeader,
  people: People,
  pictureCards: PictureCards,
  prose: Prose,
  questions: Questions,
  reasons: Reasons,
  serviceCards: ServiceCards,
  serviceList: ServiceList,
  split: Split,
  steps: Steps,
  testimonials: Testimonials,
};
