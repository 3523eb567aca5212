import type { CareerWording, Opening } from '../schemas/sanity-types';
import type { Seed } from './kit/document';
import { markdown } from './kit/markdown';

export const careerWording: Seed<CareerWording> = {
  _type: 'careerWording',
  heading: 'Apply for this post',
  privacyNotice:
    'We use your details and CV only to consider you for this post, and only our staff can open them. This form is for people aged 18 or over. Please leave out Aadhaar and PAN numbers.',
  thanks: 'We have your application and your CV. We will write or call if we would like to meet.',
  closed: 'Applications for this post have closed.',
};

function sampleOpening(slug: string, fields: Partial<Seed<Opening>>): Seed<Opening> {
  return {
    _id: `opening-${slug}`,
    _type: 'opening',
    slug: { _type: 'slug', current: slug },
    employmentType: 'FULL_TIME',
    // Far off, so that a new site has something to show whenever it is first started.
    closingDate: '2030-03-31',
    sample: true,
    ...fields,
  };
}

export const openings: Seed<Opening>[] = [
  sampleOpening('environmental-engineer', {
    title: 'Environmental Engineer',
    summary:
      'Prepare consent applications and returns for industrial clients, and see each one through the State Pollution Control Board.',
    location: 'Head office, with plant visits',
    experience: '2 to 5 years',
    description: markdown(`
      ## The work

      - Visit plants, and work out their water balance, emissions and wastes with the people who
        run them.
      - Prepare applications for consent to establish, consent to operate and waste authorizations.
      - Answer the Board's queries, and attend its inspections with the client.
      - Keep each client's returns and renewals on time.

      ## Who would suit it

      - A degree in environmental, chemical or civil engineering, or in environmental science.
      - Applications of your own that you have taken through a State Board's portal.
      - Clear written English, and ease on a shop floor.
    `),
  }),
  sampleOpening('laboratory-analyst', {
    title: 'Laboratory Analyst',
    summary:
      'Test water, effluent, air and soil samples, and keep records that stand up to an audit.',
    location: 'Laboratory',
    experience: '1 to 3 years',
    description: markdown(`
      ## The work

      - Run routine tests such as pH, BOD, COD and suspended solids by standard methods.
      - Log each sample from the hour that it arrives to the report that leaves.
      - Calibrate instruments, and run blanks and duplicates with every batch.
      - Join sampling visits when a client's schedule needs it.

      ## Who would suit it

      - A degree in chemistry, microbiology or environmental science.
      - Time at the bench in a testing laboratory.
      - The habit of writing down what happened, and not what should have.
    `),
  }),
];
