import type { Article, Tag } from '../schemas/sanity-types';
import { picture } from './kit/assets';
import type { Seed } from './kit/document';
import { markdown } from './kit/markdown';
import { reference } from './kit/parts';
import { SOURCES } from './obligations/sources';

const TAGS = { approvals: 'Approvals', returns: 'Returns', water: 'Water' };

type Draft = Omit<Seed<Article>, '_id' | '_type' | 'slug' | 'services' | 'tags'> & {
  services: string[];
  tags: (keyof typeof TAGS)[];
};

export const tags: Seed<Tag>[] = Object.entries(TAGS).map(([slug, title]) => ({
  _id: `tag-${slug}`,
  _type: 'tag',
  title,
  slug: { _type: 'slug', current: slug },
}));

function article(slug: string, { services, tags, ...fields }: Draft): Seed<Article> {
  return {
    _id: `article-${slug}`,
    _type: 'article',
    slug: { _type: 'slug', current: slug },
    publishedOn: '2026-12-25',
    services: services.map((service) => reference(`service-${service}`)),
    tags: tags.map((tag) => reference(`tag-${tag}`)),
    confirmed: false,
    ...fields,
  };
}

export const articles = [
  article('consent-to-operate-validity', {
    tags: ['approvals'],
    title: 'Does your Consent to Operate still expire?',
    subtitle:
      'Since January 2026 the national guidelines let a consent run until it is cancelled. Do not ignore the date printed on yours just yet.',
    image: picture('factory.jpg'),
    body: markdown(`
      For years, renewing the Consent to Operate (CTO) was a fixed point in a plant's diary. The
      uniform guidelines of January 2025 gave Red units five years, Orange ten and Green fifteen.
      An amendment that took effect on 27 January 2026 removed those terms.

      ## What changed

      - **A CTO now lasts until it is cancelled.** Inspections continue, and a Board can still
        cancel the consent of a unit that breaks its conditions.
      - **A state may collect one fee** for a period of 5 to 25 years.
      - **One application can cover** the Water Act, the Air Act and your waste authorizations.
      - **Red applications are to be decided in 90 days,** down from 120.
      - **Micro and small units in a notified industrial estate** are deemed to have Consent to
        Establish once they file a self-certified Form I.

      ## What is still open

      We have found nothing that says how an existing consent, with an expiry date printed on it,
      becomes an open-ended one. States may also differ in how far they have taken up the change.
      Until your Board tells you otherwise in writing, treat the printed date as binding and apply
      in good time.

      Nor have we found anything that lifts the five-year term of a hazardous waste
      authorization. Keep that renewal in your diary.

      ## What to do now

      1. Note the expiry date and the fee period on your present consent.
      2. Ask your Board, in writing, how it is applying the amended guidelines.
      3. Check your category. Under the 2025 classification, Red starts at a pollution index of
         80, and there is a new Blue category.
      4. Keep filing. The Environmental Statement in Form V is still due every 30 September.
    `),
    sources: [SOURCES.consent, SOURCES.cpcb],
    services: ['consent-management', 'annual-returns'],
  }),
  article('building-clearance-threshold', {
    tags: ['approvals'],
    title: 'When a building needs Environmental Clearance',
    subtitle:
      'The line is 20,000 square metres of built-up area. Most mistakes come from the wrong unit, the wrong area or an exemption that no longer exists.',
    image: picture('township.jpg'),
    body: markdown(`
      Item 8 of the schedule to the EIA Notification, 2006 brings in buildings and townships by
      size alone. The clearance must be in hand before construction starts.

      ## The two limits

      - **Item 8(a)** covers building projects from 20,000 sq m of built-up area, which is about
        2,15,279 sq ft.
      - **Item 8(b)** takes over at about 1,50,000 sq m, and also covers townships and area
        developments on 50 hectares or more, which is about 123.56 acres.

      Your State Environment Impact Assessment Authority decides both. Guides that send item 8(b)
      to the Ministry are out of date: the Supreme Court settled the point in *CREDAI* (2025 INSC
      1112).

      ## Three common mistakes

      ### Mixing up feet and metres

      A building of 1,50,000 **square feet** is about 13,935 sq m, which is below both limits. One
      of 1,50,000 **square metres** is more than ten times as large.

      ### Using the wrong area

      Carpet area, saleable area and the floor-area-ratio figure on a sanctioned plan are not the
      measure. We understand it to be all the covered area on every floor, so a basement can carry
      a project that looks safely under the limit across it. If you are within a tenth of 20,000
      sq m, ask your architect for a floor-by-floor statement.

      ### Relying on the exemption for sheds and schools

      A January 2025 notification excused industrial sheds, schools, colleges and hostels. The
      Supreme Court struck that exemption down on 5 August 2025 in *Vanashakti* (2025 INSC 961).

      ## A small site is not always outside

      The rest of the schedule lists activities that need a clearance under their own limits,
      whatever the size of their buildings. Screen the activity as well as the area.

      ## After the clearance

      Every holder reports on its conditions by 1 June and 1 December each year. A project with a
      clearance needs no separate Consent to Establish, but should still plan for its Consent to
      Operate.
    `),
    sources: [SOURCES.parivesh, SOURCES.ministry],
    services: ['environmental-clearance', 'strategic-planning'],
  }),
  article('annual-returns-which-form-when', {
    tags: ['returns'],
    title: 'Form 4, Form IV, Form V: which return is due when',
    subtitle:
      'Three returns have nearly the same name, two share a date, and one covers a different year. Here is how to keep them apart.',
    image: picture('recycling-yard.jpg'),
    body: markdown(`
      A form number means nothing without its rules. Always say which waste you mean, in your
      diary and in your letters to the Board.

      ## The three that are confused

      - **Hazardous waste Form 4** is due by 30 June, for the financial year just ended.
      - **Bio-medical waste Form IV** is also due by 30 June, but covers January to December of the
        year before. The date of 31 January that some guides give belongs to the 1998 rules.
      - **The Environmental Statement, Form V,** is due by 30 September, for the financial year just
        ended. Anyone who needs a consent or a hazardous waste authorization files it.

      ## If you hold a clearance

      Half-yearly reports fall due on 1 June, for October to March, and on 1 December, for April to
      September. They do not replace Form V.

      ## If you sell products

      Returns under extended producer responsibility go on the Central Pollution Control Board's
      portals. The annual returns for e-waste and tyres are due by 30 April, and those for plastic
      packaging and batteries by 30 June. E-waste also has a return for each quarter, by the end of
      the following month. The old e-waste Form 3 went with the 2016 rules.

      These dates are often extended, but each extension is for one year only. Plan for the date in
      the rule.

      ## Make the figures agree

      1. In April, total the year's hazardous waste register (Form 3).
      2. Match each dispatch to its manifest (Form 10).
      3. File Form 4 from those totals.
      4. Carry the same figures into Form V, and keep both acknowledgements.
    `),
    sources: [SOURCES.hazardous, SOURCES.biomedical, SOURCES.eWaste, SOURCES.plastic],
    services: ['annual-returns', 'epr-services'],
  }),
  article('groundwater-noc-exemption', {
    tags: ['approvals', 'water'],
    title: 'Under 10 KLD? You may still need a groundwater NOC',
    subtitle:
      'The well-known exemption is for micro and small enterprises only. A larger firm cannot rely on it, however modest its borewell.',
    image: picture('river-sampling.jpg'),
    body: markdown(`
      It is often said that a site drawing less than 10 cubic metres of groundwater a day (10 KLD,
      or 10,000 litres) needs no permission. The national guidelines of 24 September 2020 say
      something narrower.

      ## Who needs a certificate

      Industries, infrastructure projects, mines and housing societies that draw groundwater need a
      no-objection certificate (NOC). It makes no difference that the well is an old one.

      ## Who is exempt

      - Micro and small enterprises that draw **less than** 10 KLD
      - Individual homes
      - Farming, and rural drinking-water schemes
      - The armed forces
      - Drinking and domestic use alone, up to 5 KLD

      So a small enterprise drawing 9 KLD is exempt. At exactly 10 KLD it is not, and neither is a
      medium enterprise that draws 9 KLD for its process.

      A further exemption is reported for housing. We have not confirmed its terms, so ask the
      authority before you rely on it.

      ## Where to apply

      The Central Ground Water Authority takes applications on its Bhu-Neer portal, which replaced
      NOCAP. That portal and these limits hold in 19 states and territories. The other 17, Punjab and
      Haryana among them, regulate groundwater themselves, and there you apply to the state's
      authority under its own rules.

      An industry's certificate lasts three years, or two in an over-exploited area.

      ## What to do now

      1. Meter every well, and add them together.
      2. Check the size shown on your Udyam registration. A firm that grows from small to medium
         loses the exemption.
      3. Find out which authority covers your state, and how your area is classified.
    `),
    sources: [SOURCES.groundwater],
    services: ['water-management'],
  }),
];
