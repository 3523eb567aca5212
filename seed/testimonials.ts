import type { Testimonial } from '../schemas/sanity-types';
import { inOrder, type Seed } from './kit/document';

/** No client said these. They show the layout, and the site labels them as samples. */
export const testimonials: Seed<Testimonial>[] = inOrder([
  {
    _id: 'testimonial-manufacturing',
    _type: 'testimonial',
    subject: 'Consent in hand before the new line was ready',
    text: 'They gave us one list of papers, filed the application and stood with us at the inspection. Each query from the Board was answered in the same week.',
    author: 'Plant head',
    designation: 'Manufacturing',
    sample: true,
  },
  {
    _id: 'testimonial-pharmaceutical',
    _type: 'testimonial',
    subject: 'Returns that agree with our registers',
    text: 'Our hazardous waste return, manifests and Environmental Statement now tell the same story. June and September are no longer a scramble.',
    author: 'EHS manager',
    designation: 'Pharmaceutical',
    sample: true,
  },
  {
    _id: 'testimonial-real-estate',
    _type: 'testimonial',
    subject: 'We knew about the clearance before we drew the plans',
    text: 'They checked our built-up area at the concept stage and put the approvals in order. The construction schedule was built around real dates.',
    author: 'Project director',
    designation: 'Real estate developer',
    sample: true,
  },
]);
