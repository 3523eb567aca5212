import type { GroupEntry } from '../kit/service';

export const compliance: GroupEntry = {
  slug: 'compliance',
  title: 'Returns and compliance',
  text: 'What falls due, year after year, once a site is running.',
  services: [
    {
      slug: 'annual-returns',
      title: 'Annual Returns',
      subtitle:
        'The Environmental Statement, waste returns and half-yearly clearance reports, reconciled and filed on time.',
      icon: 'calendar-check',
      picture: 'solar-roof.jpg',
      cardTitle: 'Yearly and half-yearly returns',
      cardSubtitle: 'Every statement and report prepared, filed and acknowledged before its date.',
      whoNeedsIt: `
        Almost every site that holds a consent, an authorization or a clearance has something to
        file.

        - **1 June and 1 December:** the compliance report of an Environmental Clearance.
        - **30 June:** hazardous waste Form 4, for the financial year just ended.
        - **30 June:** bio-medical waste Form IV, for the previous calendar year.
        - **30 September:** the Environmental Statement, Form V, for the financial year just ended.
      `,
      whatWeDo: {
        'Draw up your calendar':
          'We read each permit and list the returns that it brings, with the date and the authority.',
        'Gather the figures':
          'We collect production, water, fuel and waste data, and the test reports for the period.',
        'Reconcile them':
          'We check Form 4 against the waste register and manifests, and Form V against both.',
        'File and keep proof':
          'We submit each return and give you its acknowledgement for the next inspection.',
      },
      haveReady: [
        'Your consents, authorizations and clearance',
        'Monthly production, water and fuel figures',
        'The waste register (Form 3) and manifests (Form 10)',
        'Laboratory reports for the period',
        "Last year's returns",
      ],
      questions: {
        'Who files the Environmental Statement?':
          'Anyone who needs consent under the Water Act or the Air Act, or a hazardous waste authorization. It goes to the State Board.',
        'We file half-yearly reports. Is Form V still due?':
          'Yes. The holder of an Environmental Clearance files both.',
        'Which months does a half-yearly report cover?':
          'The June report covers October to March, and the December report covers April to September.',
        'We have missed a date. What now?':
          'Our advice is to file as soon as the figures are sound, with a letter that explains the delay. Do not wait for a notice.',
      },
      related: ['epr-services', 'laboratory-analysis', 'specialized-applications'],
    },
    {
      slug: 'epr-services',
      title: 'EPR Services',
      subtitle:
        'Extended producer responsibility for plastic, e-waste and tyres: registration, targets and returns.',
      icon: 'recycle',
      picture: 'recycling-yard.jpg',
      cardTitle: 'EPR compliance',
      cardSubtitle: 'Registration, targets and annual returns for plastic, e-waste and tyres.',
      whoNeedsIt: `
        Extended producer responsibility (EPR) makes the firm that puts a product on the market
        answer for it as waste. Registration comes before trading.

        - **Plastic packaging:** producers, importers, brand owners and waste processors. Micro and
          small brand owners are excused.
        - **E-waste:** manufacturers, producers, refurbishers and recyclers of listed equipment,
          other than micro enterprises.
        - **Tyres:** makers, own-brand sellers, importers, recyclers and retreaders.

        Batteries and used oil have schemes of the same kind.
      `,
      whatWeDo: {
        'Work out your role':
          'We go through what you make, brand and import, since one firm can fall under several schemes.',
        Register:
          "We prepare the application on the Central Pollution Control Board's portal and answer its queries.",
        'Meet the targets':
          'We calculate your obligation and help you obtain certificates from registered recyclers.',
        'File the returns': 'We file figures that agree with your invoices and customs records.',
      },
      haveReady: [
        'PAN, GST and company registration papers',
        'Your importer-exporter code, if you import',
        'Products and packaging, with their weights',
        'Sales and import figures for past years',
        'Any registration that you already hold',
      ],
      questions: {
        'When are the annual returns due?':
          'For e-waste and tyres, on **30 April**. For producers, importers and brand owners of plastic packaging, on **30 June**. These dates have often been extended, so check the current notice from the [Central Pollution Control Board](https://cpcb.gov.in).',
        'We only discard old computers. Must we register?':
          'No. Using equipment does not make you its producer. A bulk consumer must, however, hand its e-waste to a registered party.',
        'Our imports arrive wrapped in plastic. Does that count?':
          'Yes. Importing goods in plastic packaging brings you under the plastic scheme.',
        'Is the e-waste return still Form 3, by 30 June?':
          'No. That belonged to the 2016 rules, which are repealed. Returns are now quarterly and annual, each due by the end of the following month.',
      },
      related: ['plastic-waste-management', 'annual-returns', 'specialized-applications'],
    },
    {
      slug: 'plastic-waste-management',
      title: 'Plastic Waste Management',
      subtitle:
        'Your packaging weighed and classified, with a plan for its recycling and recycled-content targets.',
      icon: 'package',
      picture: 'recycling-yard.jpg',
      whoNeedsIt: `
        Firms that make plastic packaging, import goods in it, sell under their own brand in it, or
        process it as waste. The Plastic Waste Management Rules, 2016, amended on 31 March 2026, set
        their duties.

        Targets are set by class of packaging, such as rigid, flexible, multi-layer and compostable.
        Classing each pack correctly is therefore where the work begins.
      `,
      whatWeDo: {
        'Weigh and classify':
          'We list every pack, liner and wrap, and give each its class and its yearly weight.',
        'Check the packs':
          'We review material, thickness and labelling against the rules before you order more stock.',
        'Plan for the targets':
          'We set out the recycling, reuse and recycled content that each year will ask of you.',
        'Vet your processors': 'We check their registration and keep the proof of every transfer.',
      },
      haveReady: [
        'A sample or specification of each pack',
        'Purchase and import records for packaging',
        'Sales by state',
        "Suppliers' declarations of recycled content",
        'Agreements with recyclers',
      ],
      questions: {
        'Do we register with the State Board or the Central Board?':
          'With the State Board if you operate in one or two states, and with the Central Pollution Control Board if in more.',
        'Are small businesses exempt?':
          'Micro and small **brand owners** are excused. Do not assume the same if you also make or import packaging.',
        'How much recycled content is required?':
          'It began in 2025-26 at 30% for rigid, 10% for flexible and 5% for multi-layer packaging, and rises from there. Check the figure for the year that you are planning.',
      },
      related: ['epr-services', 'annual-returns', 'esg'],
    },
    {
      slug: 'ngt-compliance',
      title: 'NGT Compliance',
      subtitle:
        'Technical support for matters before the National Green Tribunal, and for carrying out its directions.',
      icon: 'scale',
      picture: 'river-sampling.jpg',
      whoNeedsIt: `
        Firms that are party to a matter before the National Green Tribunal (NGT), must carry out
        one of its orders, or wish to challenge a decision.

        **Time is short.** An appeal to the Tribunal must be filed within 30 days of the order being
        communicated. We provide the technical work, alongside your advocate. If an order has reached
        you, [send us a copy](/received-a-notice).
      `,
      whatWeDo: {
        'Fix the forum and the date':
          'With your advocate, we establish where the matter lies and the last day to act.',
        'Turn directions into tasks':
          'Each direction gets an owner, a date and the evidence that will show it was met.',
        'Prepare the record':
          'We compile monitoring data and action-taken reports, and attend committee inspections.',
        'Support your advocate':
          'We explain the technical points and check the working behind any compensation claimed.',
      },
      haveReady: [
        'The order or notice, and the date on which you received it',
        'Your consents and clearance',
        'Inspection reports and your replies',
        'Monitoring results for the period in question',
        "Your advocate's contact details",
      ],
      questions: {
        'Can the 30 days be extended?':
          'The [Tribunal](https://greentribunal.gov.in) may allow up to 60 more days at its discretion, and none after that. It is not a right, so work to 30.',
        'When does time start for a challenge to a clearance?':
          "From its earliest public communication, such as the day it is put on the authority's website.",
        'Our consent was refused. Do we go to the Tribunal?':
          'Not first. Under section 28 of the Water Act, the appeal goes to the state appellate authority within 30 days.',
      },
      related: ['bank-guarantee-submissions', 'laboratory-analysis', 'environmental-consultancy'],
    },
  ],
};
