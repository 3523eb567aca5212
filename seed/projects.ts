import type { Project } from '../schemas/sanity-types';
import { picture } from './kit/assets';
import { inOrder, type Seed } from './kit/document';
import { markdown } from './kit/markdown';
import { reference } from './kit/parts';

interface Draft extends Omit<Seed<Project>, '_id' | '_type' | 'slug' | 'services' | 'figures'> {
  services: string[];
  figures: [value: string, label: string][];
}

function sample(slug: string, { services, figures, ...fields }: Draft): Seed<Project> {
  return {
    _id: `project-${slug}`,
    _type: 'project',
    slug: { _type: 'slug', current: slug },
    figures: figures.map(([value, label]) => ({ _type: 'keyFigure', value, label })),
    services: services.map((service) => reference(`service-${service}`)),
    sample: true,
    ...fields,
  };
}

/** None of these took place. They show the layout, and the site labels them as samples. */
export const projects = inOrder([
  sample('dye-house-effluent-plant', {
    title: 'Bringing a dye house’s effluent back within its consent',
    subtitle:
      'A treatment plant that had been outgrown was measured, rebuilt in stages and proved by testing, while production went on.',
    sector: 'Textiles',
    image: picture('treatment-plant.jpg'),
    figures: [
      ['250 KLD', 'Treatment capacity'],
      ['40%', 'Of treated water reused'],
      ['7 months', 'From survey to handover'],
    ],
    body: markdown(`
      ## The problem

      The mill had added dyeing machines without enlarging its effluent treatment plant. Samples
      passed on quiet days and failed on busy ones, and the Board had asked for an explanation.

      ## What we did

      1. Measured flow and load through two full weeks, which showed that the peaks were the cause.
      2. Ran treatability trials on the mill's own effluent.
      3. Added an equalisation tank, then rebuilt the aeration stage one half at a time.
      4. Applied to amend the consent, and trained the operators on all three shifts.

      ## The result

      Three months of samples met the limits in the consent. Part of the treated water now goes back
      to washing, and the logbook supplies the figures for Form V.
    `),
    services: ['effluent-and-sewage-treatment', 'laboratory-analysis', 'consent-management'],
  }),
  sample('housing-project-clearance', {
    title: 'Clearance for a housing project that crossed the line',
    subtitle:
      'The plans showed 18,400 sq m. With the basement counted, the project needed a clearance, and found out before work began.',
    sector: 'Real estate',
    image: picture('township.jpg'),
    figures: [
      ['22,600 sq m', 'Built-up area, all floors'],
      ['3', 'Approvals put in order'],
      ['2', 'Reports filed each year'],
    ],
    body: markdown(`
      ## The problem

      The developer had gone by the floor-area figure on the building plan, and had scheduled
      excavation with no time allowed for an Environmental Clearance.

      ## What we did

      1. Redrew the area statement with the architect, floor by floor.
      2. Prepared Form 1, Form 1A, the water balance and the management plan.
      3. Filed on PARIVESH and presented the project to the appraisal committee.
      4. Fitted the groundwater permission and the Consent to Operate to the new schedule.

      ## The result

      Excavation began with the clearance in hand. Its conditions were written into the contractor's
      terms, so the evidence for each half-yearly report is gathered as the work goes on.
    `),
    services: ['environmental-clearance', 'strategic-planning', 'water-management'],
  }),
  sample('appliance-importer-epr', {
    title: 'Three EPR registrations for one appliance importer',
    subtitle:
      'One product was e-waste, a battery and plastic packaging all at once. One set of records now serves all three returns.',
    sector: 'Consumer goods',
    image: picture('recycling-yard.jpg'),
    figures: [
      ['3', 'Waste streams registered'],
      ['120', 'Products weighed and classed'],
      ['7', 'Returns in the yearly calendar'],
    ],
    body: markdown(`
      ## The problem

      The importer had registered for e-waste alone. It had not counted the batteries inside its
      appliances, or the plastic in which they arrived.

      ## What we did

      1. Weighed the equipment, battery and packaging of every product.
      2. Matched those weights to invoices and customs records.
      3. Registered the firm on the battery and plastic packaging portals.
      4. Worked out each year's targets, and checked the registration of every recycler.

      ## The result

      Each shipment now adds one line to one register. The quarterly and annual returns are drawn
      from it, and agree with one another.
    `),
    services: ['epr-services', 'plastic-waste-management', 'annual-returns'],
  }),
]);
