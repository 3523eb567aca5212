import type { Accreditation, Download, Person } from '../schemas/sanity-types';
import { file, picture, type PictureName } from './kit/assets';
import { inOrder, type Seed } from './kit/document';

// Samples: no such people, certificates or papers exist, and the site labels each as a sample.

/** Where the head is, in every drawn portrait. */
const hotspot = { _type: 'sanity.imageHotspot', x: 0.5, y: 0.37, width: 0.5, height: 0.5 } as const;

/** A post stands where the name will. */
function samplePerson(
  slug: string,
  portrait: PictureName,
  fields: Pick<Person, 'name' | 'role' | 'text'>,
): Seed<Person> {
  const image = { ...picture(portrait), hotspot };
  return { _id: `person-${slug}`, _type: 'person', ...fields, image, sample: true };
}

export const people: Seed<Person>[] = inOrder([
  samplePerson('director', 'portrait-1.jpg', {
    name: 'Managing director',
    role: 'Approvals and Board liaison',
    text: 'Reads each application before it is filed, and attends the hearings.',
  }),
  samplePerson('laboratory', 'portrait-2.jpg', {
    name: 'Head of laboratory',
    role: 'Sampling and analysis',
    text: 'Signs the test reports for water, air, soil and noise.',
  }),
  samplePerson('engineer', 'portrait-3.jpg', {
    name: 'Chief engineer',
    role: 'Treatment plants',
    text: 'Designs effluent and sewage plants, and stays until they meet their limits.',
  }),
  samplePerson('returns', 'portrait-4.jpg', {
    name: 'Compliance manager',
    role: 'Returns, EPR and ESG',
    text: 'Keeps each client’s calendar, and checks the figures against the registers.',
  }),
]);

function sampleAccreditation(
  slug: string,
  fields: Pick<Accreditation, 'title' | 'number' | 'text'>,
): Seed<Accreditation> {
  return {
    _id: `accreditation-${slug}`,
    _type: 'accreditation',
    ...fields,
    issuer: 'Example Accreditation Board',
    // Far off, so that a new site has something to show whenever it is first started.
    validUntil: '2035-03-31',
    certificate: file('sample-certificate.pdf'),
    sample: true,
  };
}

export const accreditations: Seed<Accreditation>[] = inOrder([
  sampleAccreditation('laboratory', {
    title: 'Testing laboratory',
    number: 'SAMPLE-0001',
    text: 'Chemical testing of water, effluent, air and soil.',
  }),
  sampleAccreditation('assessment', {
    title: 'Impact assessment consultant',
    number: 'SAMPLE-0002',
    text: 'Reports for building, township and industrial projects.',
  }),
]);

function sampleDownload(slug: string, title: string, subtitle: string): Seed<Download> {
  return {
    _id: `download-${slug}`,
    _type: 'download',
    title,
    subtitle,
    slug: { _type: 'slug', current: slug },
    file: file(`${slug}.pdf`),
    sample: true,
  };
}

export const downloads: Seed<Download>[] = [
  sampleDownload(
    'sample-consent-papers',
    'Papers for a consent application',
    'One page to hand to your plant and accounts teams.',
  ),
  sampleDownload(
    'sample-firm-profile',
    'Profile of the firm',
    'For your vendor registration or tender file.',
  ),
];
