import type { ComponentType } from 'react';
import { Banner } from './banner/banner';
import { Counters } from './counters/counters';
import { EnquiryForm } from './enquiry-form/enquiry-form';
import { Hero } from './hero/hero';
import { LinkList } from './link-list/link-list';
import { Openings } from './openings/openings';
import { PageHeader } from './page-header/page-header';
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
  banner: Banner,
  counters: Counters,
  enquiryForm: EnquiryForm,
  hero: Hero,
  linkList: LinkList,
  openings: Openings,
  pageHeader: PageHeader,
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
