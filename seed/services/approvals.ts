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
    },
    {
      slug: 'environmental-clearance',
      title: 'Environmental Clearance',
      subtitle:
        'Prior clearance for buildings, townships and scheduled industries, from screening to appraisal.',
      icon: 'trees',
      picture: 'township.jpg',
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
    },
    {
      slug: 'bank-guarantee-submissions',
      title: 'Bank Guarantee Submissions',
      subtitle:
        'Guarantees worded as the Board requires, lodged on time and followed through to release.',
      icon: 'landmark',
      picture: 'farmland.jpg',
    },
  ],
};
