import type { GroupEntry } from '../kit/service';
import { esgSections } from './esg-sections';

export const advice: GroupEntry = {
  slug: 'advice',
  title: 'Advice and sustainability',
  text: 'Knowing where you stand, and planning what comes next.',
  services: [
    {
      slug: 'environmental-consultancy',
      title: 'Environmental Consultancy',
      subtitle:
        'A review of your site against the rules and your own permits, ending in a ranked plan of action.',
      icon: 'clipboard-check',
      picture: 'factory.jpg',
      whoNeedsIt: `
        Owners and managers who want one clear account of where a site stands.

        A review is most useful when you take charge of a plant, receive a notice from the Board,
        face a customer's audit, or find that production has outgrown the permits.
      `,
      whatWeDo: {
        'Walk the site': 'We map its processes, water, emissions and waste as they are today.',
        'List what applies':
          'You get every approval and return that the site needs, with its authority and date.',
        'Find the gaps':
          'We compare actual operations with each condition in the permits that you hold.',
        'Rank the actions':
          'We set out what to do first, and help you answer any notice from the Board.',
      },
      haveReady: [
        'Every consent, authorization and clearance that you hold',
        'The site layout and a process description',
        "Last year's returns and test reports",
        'Letters and notices from the Board',
      ],
      questions: {
        'We do not know which rules apply. Can you still help?':
          'Yes. Tell us what you make or build, where, and at what scale. Finding what applies is the first part of the work.',
        'We have received a notice. What should we do first?':
          'Note the day it arrived and the time it allows for a reply. Then call us, with the notice and your consent at hand, or [send us a copy](/received-a-notice).',
        'What if it is a closure notice?':
          'A closure notice may only ask you to show cause, or may already direct you to stop, so read it for that first. An appeal against a direction can have as little as 30 days. Call us and your advocate at once, and see [NGT compliance](/services/ngt-compliance).',
        'What do we receive at the end?':
          'A register of your obligations, the gaps that we found, and a plan that gives each action a priority and a date.',
      },
      related: ['consent-management', 'strategic-planning', 'value-added-services'],
    },
    {
      slug: 'strategic-planning',
      title: 'Strategic Planning',
      subtitle: 'Approvals, dates and costs mapped out before you buy land, build or expand.',
      icon: 'compass',
      picture: 'farmland.jpg',
      whoNeedsIt: `
        Promoters and developers who are choosing land, fixing a design or planning to expand.

        Approvals have an order, and some must be in hand before work starts. A few more floors or a
        larger boiler can bring a project under a different rule, and the cheapest time to learn
        that is on paper.
      `,
      whatWeDo: {
        'Check the site':
          'We look at zoning, protected areas and groundwater stress before you commit to the land.',
        'Test the thresholds':
          'We compare your area, capacity and water demand with the limits that bring new duties.',
        'Order the approvals':
          'We fit each application into the building schedule, and show which ones wait on others.',
        'Budget for compliance':
          'We estimate control equipment, monitoring and fees, so that they are in the project cost.',
      },
      haveReady: [
        'The location and survey numbers of each site in view',
        'Planned products and capacity, or built-up area',
        'Expected water and power demand',
        'The phases and target dates',
      ],
      questions: {
        'When should we involve you?':
          'Before you buy the land, if you can, and in any case before the design is frozen.',
        'Why does 20,000 sq m matter so much?':
          'At that size a building needs [Environmental Clearance](/services/environmental-clearance). Since 1 April 2026 it also brings duties under the construction and demolition waste rules, and as a bulk generator of solid waste.',
        'Can you promise a date for an approval?':
          'No. The authority decides. We plan from the time limits that apply, and allow for queries.',
      },
      related: ['environmental-clearance', 'consent-management', 'water-management'],
    },
    {
      slug: 'esg',
      title: 'ESG',
      subtitle:
        'Environmental, social and governance reporting, built on figures that you can trace to their records.',
      icon: 'earth',
      picture: 'solar-roof.jpg',
      whoNeedsIt: `
        India's **top 1,000 listed companies** by market value must include a Business
        Responsibility and Sustainability Report (BRSR) in their annual report.

        Many other firms are asked for the same figures by a customer, a lender or a parent company.
        Either way, the task is to measure honestly and to keep the evidence.
      `,
      whatWeDo: {
        'Establish what is asked':
          'We confirm whether BRSR applies, or what your customer or lender needs to see.',
        'Choose what matters':
          'We agree the issues that are material to your business, and a baseline year.',
        Measure:
          'We gather emissions, energy, water, waste and workforce data, with the record behind each figure.',
        Report: 'We draft the disclosure and prepare your team for an independent reviewer.',
      },
      haveReady: [
        'The sites and companies to be covered',
        'Electricity, fuel and water bills for the year',
        'Waste records and environmental returns',
        'Workforce, training and safety figures',
        'Your policies, and any questionnaire received',
      ],
      sections: esgSections,
      questions: {
        'What is BRSR Core?':
          'A set of key indicators within the report that need outside assessment or assurance. [SEBI](https://www.sebi.gov.in) phased this in, reaching all of the top 1,000 companies from 2026-27.',
        'We are not listed. Does ESG concern us?':
          'The BRSR duty falls on listed companies. If you supply one, or borrow from a lender with ESG terms, you may still be asked for figures.',
        'We have never measured any of this. Where do we start?':
          'With your bills, registers and Environmental Statement. They already hold much of a first baseline.',
      },
      related: ['green-building-certification', 'water-management', 'epr-services'],
    },
    {
      slug: 'green-building-certification',
      title: 'Green Building Certification',
      subtitle:
        'IGBC, GRIHA, LEED or EDGE: the right scheme, a realistic level and the evidence to earn it.',
      icon: 'building-2',
      picture: 'township.jpg',
      whoNeedsIt: `
        Developers and owners who want an independent rating of a building's use of energy, water
        and materials. Ratings are voluntary, though some public projects must use GRIHA.

        - **IGBC:** Certified to Platinum, with versions for homes, factories and townships.
        - **GRIHA:** one to five stars.
        - **LEED:** the US Green Building Council's scheme.
        - **EDGE:** a saving of 20% in each of energy, water and materials.
      `,
      whatWeDo: {
        'Pick the scheme and level':
          'We score the design as it stands, and show what each higher level would take.',
        'Register and assign':
          'We register the project and share the credits among the architect, engineers and contractor.',
        'Model and document':
          'We model energy, daylight and water, and collect the evidence as the building goes up.',
        'See it through review':
          'We submit the documents, answer the reviewers and attend the site audit.',
      },
      haveReady: [
        'Architectural drawings and the area statement',
        'Air-conditioning, lighting and plumbing designs',
        'Specifications of the main materials',
        'The construction schedule, and any rating that a buyer or tenant has asked for',
      ],
      questions: {
        'Who awards the certificate?':
          'The rating body, after its own review. No consultant can promise a level.',
        'When should we begin?':
          'At the concept stage, while orientation, shading and water systems can still be changed at little cost.',
        'Does a rating replace Environmental Clearance?':
          'No. A rating is voluntary, and a [clearance](/services/environmental-clearance) is a legal requirement. Much of the same data serves both.',
      },
      related: ['environmental-clearance', 'esg', 'water-management'],
    },
    {
      slug: 'value-added-services',
      title: 'Value Added Services',
      subtitle:
        'Training, internal audits, registers and reminders that keep a site ready for inspection.',
      icon: 'lightbulb',
      picture: 'farmland.jpg',
      whoNeedsIt: `
        Sites that hold their approvals and want to stay within them, above all where one person
        looks after environment, safety and much else.

        These services fill the months between filings, so that an inspection finds the records
        current and the staff ready.
      `,
      whatWeDo: {
        'Train your people':
          'Short sessions on site, on handling waste, keeping records and receiving an inspector.',
        'Audit from within': 'We inspect as the Board would, and help you prepare for ISO 14001.',
        'Maintain the records':
          'We keep registers and display boards current, and remind you of each date.',
        'Check before you sign':
          "We review a site's permits and liabilities ahead of a lease or an acquisition.",
      },
      haveReady: [
        'Your permits and their conditions',
        'The registers that you keep now',
        'The roles and number of staff to be trained',
        'Findings from your last audit or inspection',
      ],
      questions: {
        'Can we take just one of these?':
          'Yes. Tell us which, and the proposal will cover that alone.',
        'Do you issue the ISO 14001 certificate?':
          'No. An independent certification body does. We help you build the system and get ready for its audit.',
        'Why check a site before leasing it?':
          'Its consent may not cover your product or capacity, and waste left behind can become your problem. Both are easier to settle before you sign.',
      },
      related: ['environmental-consultancy', 'annual-returns', 'esg'],
    },
  ],
};
