import type { GroupEntry } from '../kit/service';

export const approvals: GroupEntry = {
  slug: 'approvals',
  title: 'Approvals and consents',
  text: 'What a site must hold before it is built, run or expanded.',
  services: [
    {
      slug: 'consent-management',
      title: 'Consent Management',
      subtitle:
        'Consent to Establish and Consent to Operate from your State Pollution Control Board, from application to order.',
      icon: 'stamp',
      picture: 'factory.jpg',
      cardTitle: 'Pollution board consents',
      cardSubtitle:
        'Consent to Establish and to Operate, renewals and amendments, followed through with your State Board.',
      whoNeedsIt: `
        Factories, and projects such as housing, hotels, hospitals and malls, that release sewage,
        effluent or emissions. The duty comes from section 25 of the Water Act, 1974 and section 21
        of the Air Act, 1981.

        - **Consent to Establish** (Form I) comes before you set up.
        - **Consent to Operate** (Form II) comes before operations begin.

        Red, Orange, Green and Blue category units all take consent. White category units are
        exempt, but must inform their Board in writing. Ask how far your state has adopted that
        exemption.
      `,
      whatWeDo: {
        'Confirm the category':
          "We match your activity, capacity and fuel to the Board's list, and settle which consents you need.",
        'Build the file':
          'We bring the land papers, site plan, process flow and water figures into one consistent application.',
        'File and follow up':
          'We apply online, attend the inspection and answer each query until the order is issued.',
        'Keep it current':
          'We track the conditions and fee periods, and apply before you change product, capacity or fuel.',
      },
      haveReady: [
        'Land papers and the land-use approval',
        "A chartered accountant's certificate of capital investment",
        'The site plan and a process flow diagram',
        'Products, raw materials, fuel and daily water use',
        'Any earlier consent, with its conditions',
      ],
      questions: {
        'How long does a Consent to Operate last?':
          'Under the national guidelines, as amended in January 2026, it lasts until it is cancelled, and a state may take one fee covering 5 to 25 years. If yours carries an expiry date, our advice is to treat that date as binding until your Board says otherwise in writing.',
        'How long is a Consent to Establish valid?': 'Five years, with up to two more on request.',
        'We hold an Environmental Clearance. Do we still need consent?':
          'Under the national rules you need no separate Consent to Establish for the work that it covers, though the Board is consulted and its fee is still due. Check that your state follows this. Plan to obtain Consent to Operate before you start.',
        'Is a consent the same as a pollution licence or NOC?':
          "Yes. People say 'pollution NOC' mostly of Consent to Establish, and 'pollution licence' of Consent to Operate. The NOC for groundwater is a separate permission, from another authority.",
        'Which category is our unit in?':
          'The category belongs to the sector, and the [Central Pollution Control Board](https://cpcb.gov.in) revised its list in 2025. Capacity and fuel can change the category within one trade, so do not rely on an older list.',
      },
      related: ['environmental-clearance', 'annual-returns', 'bank-guarantee-submissions'],
    },
    {
      slug: 'environmental-clearance',
      title: 'Environmental Clearance',
      subtitle:
        'Prior clearance for buildings, townships and scheduled industries, from screening to appraisal.',
      icon: 'trees',
      picture: 'township.jpg',
      whoNeedsIt: `
        Projects listed in the EIA Notification, 2006 need clearance **before construction begins**.
        Two entries matter most in real estate:

        - **Item 8(a):** buildings with a built-up area of 20,000 sq m or more.
        - **Item 8(b):** townships and area development of 50 hectares or more, or with a built-up
          area of 1,50,000 sq m or more.

        Listed industries have thresholds of their own, so a smaller building does not by itself
        mean that no clearance is needed.
      `,
      whatWeDo: {
        'Screen the project':
          'We find its item and category in the schedule, and the authority that will decide it.',
        'Assemble the application':
          'We prepare the forms, area statement, water balance and environmental management plan.',
        'Arrange the studies':
          'Where an impact assessment is called for, we seek the terms of reference and organise the baseline data.',
        'File and present':
          'We apply on PARIVESH, present to the appraisal committee and set up the reports that follow the grant.',
      },
      haveReady: [
        'Land papers and the conceptual plan',
        'A floor-by-floor area statement, with basements and service areas shown',
        'Expected water demand, sewage and solid waste',
        'Power demand and generator capacity',
        'The construction schedule',
      ],
      questions: {
        'Who decides a building or township project?':
          'The State Environment Impact Assessment Authority decides both items 8(a) and 8(b). The application is made on [PARIVESH](https://parivesh.nic.in).',
        'Are factory sheds, schools and hostels exempt?':
          'No. The Supreme Court quashed that exemption on 5 August 2025. Guides written before then may still mention it.',
        'How long is a clearance valid?':
          'For most projects, ten years with one more on request. That is the time allowed to finish building or to start production.',
        'What is due after the clearance is granted?':
          'A compliance report on **1 June and 1 December** each year, answering every condition in turn. These reports are public.',
      },
      related: ['strategic-planning', 'consent-management', 'green-building-certification'],
    },
    {
      slug: 'specialized-applications',
      title: 'Specialized Applications',
      subtitle:
        'Authorizations for hazardous and bio-medical waste, e-waste registration, and permissions to transport waste.',
      icon: 'truck',
      picture: 'recycling-yard.jpg',
      cardTitle: 'Waste authorizations',
      cardSubtitle: 'Hazardous, e-waste, biomedical and transport authorizations.',
      whoNeedsIt: `
        Some kinds of waste need a permission of their own.

        - **Hazardous waste:** anyone who generates, recycles or disposes of it. Used oil, treatment
          sludge, spent solvent and contaminated drums are the common cases.
        - **Bio-medical waste:** anyone who generates or handles it, however small the amount.
        - **E-waste:** manufacturers, producers, refurbishers and recyclers of listed equipment,
          other than micro enterprises.

        We also prepare applications for firms that transport waste.
      `,
      whatWeDo: {
        'List every waste':
          'We walk the site and record each stream, with its source, category and yearly quantity.',
        'Settle storage and disposal':
          'We review the storage area and your agreements with recyclers and treatment facilities.',
        'Apply in the right form':
          'Form 1 for hazardous waste, Form II for bio-medical waste, and the central portal for e-waste.',
        'Start the records':
          'We set up the registers and manifests from which your annual return will be drawn.',
      },
      haveReady: [
        'Your consent, or the application for it',
        'Each waste with its yearly quantity',
        'A layout that shows the storage area',
        'Agreements with recyclers or treatment facilities',
        'Vehicle papers, if you carry waste',
      ],
      questions: {
        'How long does a hazardous waste authorization last?':
          'Five years. You apply in Form 1, and the Board grants it in Form 2.',
        'How long may we store hazardous waste on site?':
          'Ninety days as a rule. A unit that generates only a few tonnes a year can seek a longer period.',
        'Does a clinic without beds need bio-medical authorization?':
          'Yes, but only once. For premises with beds, the authorization runs as long as the consent.',
        'Is there still an e-waste authorization?':
          "The 2022 rules replaced it with registration on the Central Pollution Control Board's portal. See our [EPR services](/services/epr-services).",
      },
      related: ['consent-management', 'annual-returns', 'epr-services'],
    },
    {
      slug: 'bank-guarantee-submissions',
      title: 'Bank Guarantee Submissions',
      subtitle:
        'Guarantees worded as the Board requires, lodged on time and followed through to release.',
      icon: 'landmark',
      picture: 'farmland.jpg',
      whoNeedsIt: `
        Any unit whose consent order, or a direction from its Board, asks for a bank guarantee.

        A guarantee is meant to secure compliance and to pay for repair if harm is done. The order
        itself states the amount, the purpose and the date for lodging it, so that is the first
        paper we read.
      `,
      whatWeDo: {
        'Read the order':
          'We note the amount, purpose, validity and last date of each guarantee that it asks for.',
        'Brief your bank':
          "We supply the Board's wording and check the draft, so that it is not sent back over a clause.",
        'Lodge and track it':
          'We submit the original, keep the receipt and remind you before it lapses.',
        'Seek its release':
          'We put together the proof of compliance, or help you reply to a notice of forfeiture.',
      },
      haveReady: [
        'The consent order or direction',
        'Your bank branch and the officer to speak to',
        'Copies of guarantees already lodged',
        'Evidence of the work done on each condition',
      ],
      questions: {
        'Can a Board ask for a guarantee?':
          'Yes. On 4 August 2025 the Supreme Court confirmed that Boards may do so under section 33A of the Water Act and section 31A of the Air Act. It tied that power to procedural rules being made.',
        'How much will it be?':
          'Look at your consent conditions or the direction. We know of no national scale, and would not quote a figure before reading the order.',
        'How do we get it back?':
          'Meet the condition that it secures, gather the proof, and ask the Board in writing to release it. Keep it valid until you have the answer.',
      },
      related: ['consent-management', 'ngt-compliance', 'environmental-consultancy'],
    },
  ],
};
