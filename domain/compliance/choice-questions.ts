export interface Choice {
  value: string;
  label: string;
  hint?: string;
  /** The answer read back to the visitor, as the reason for a verdict. */
  said: string;
}

export interface ChoiceQuestion {
  /** `several` is answered with tick boxes, and also takes `none`. */
  kind: 'one' | 'several';
  title: string;
  label: string;
  hint?: string;
  choices: readonly Choice[];
}

const choice = (value: string, label: string, said: string, hint?: string): Choice => ({
  value,
  label,
  said,
  hint,
});

const yesOrNo = (yes: string, no: string): Choice[] => [
  choice('yes', 'Yes', yes),
  choice('no', 'No', no),
];

/** Names and values are part of visitors' saved addresses: add to them, but never change one. */
export const CHOICE_QUESTIONS = {
  site: {
    kind: 'one',
    title: 'Kind of site',
    label: 'What kind of site is it?',
    choices: [
      choice('industry', 'Factory or other industry', 'Your site is industrial'),
      choice(
        'building',
        'Building project',
        'Your site is a building project',
        'Housing, offices, a hotel, mall, school or warehouse',
      ),
      choice(
        'township',
        'Township or area development',
        'Your site is a township or area development',
      ),
      choice(
        'healthcare',
        'Hospital, clinic or medical laboratory',
        'Your site provides health care',
      ),
    ],
  },
  stage: {
    kind: 'one',
    title: 'Stage',
    label: 'What stage has it reached?',
    choices: [
      choice('planned', 'Planned', 'The site is still being planned'),
      choice('building', 'Being built', 'The site is being built'),
      choice('operating', 'Operating', 'The site is already operating'),
      choice('expanding', 'Operating and expanding', 'The site is expanding'),
    ],
  },
  category: {
    kind: 'one',
    title: 'Pollution category',
    label: 'Which pollution category is it in?',
    hint: 'It is printed on your consent. The categories were redrawn in 2025, so do not go by an older list.',
    choices: [
      ...['Red', 'Orange', 'Green', 'White'].map((name) =>
        choice(name.toLowerCase(), name, `Your site is in the ${name} category`),
      ),
      choice(
        'blue',
        'Blue',
        'Your site is in the Blue category',
        'Essential services that handle household waste',
      ),
    ],
  },
  size: {
    kind: 'one',
    title: 'Size of enterprise',
    label: 'What size is the enterprise?',
    hint: 'Micro, small and medium are as shown on your Udyam registration.',
    choices: [
      ...['Micro', 'Small', 'Medium', 'Large'].map((name) =>
        choice(name.toLowerCase(), name, `Yours is a ${name.toLowerCase()} enterprise`),
      ),
      choice(
        'other',
        'Not an enterprise',
        'You are not a micro or small enterprise',
        'A housing society, trust or public body',
      ),
    ],
  },
  listed: {
    kind: 'one',
    title: 'Among the top 1,000 listed',
    label: 'Is the company among the top 1,000 listed in India?',
    hint: 'By market value. Answer No if its shares are not listed.',
    choices: yesOrNo(
      'The company is among the top 1,000 listed',
      'The company is not among the top 1,000 listed',
    ),
  },
  ec: {
    kind: 'one',
    title: 'Holds an Environmental Clearance',
    label: 'Does the project hold an Environmental Clearance?',
    hint: "It comes from the Ministry or your state's impact assessment authority. A consent from the Pollution Control Board is a different paper.",
    choices: yesOrNo(
      'The project holds an Environmental Clearance',
      'The project does not hold an Environmental Clearance',
    ),
  },
  scheduled: {
    kind: 'one',
    title: 'Scheduled activity',
    label: 'Is the activity in the schedule to the EIA Notification?',
    hint: 'It lists mining and thermal power and, we understand, cement, metals, bulk drugs, distilleries and sugar. There are more, so choose Not sure unless you have checked it.',
    choices: yesOrNo(
      'Your activity is in the schedule',
      'You said that your activity is not in the schedule',
    ),
  },
  domesticOnly: {
    kind: 'one',
    title: 'Groundwater for drinking and domestic use only',
    label: 'Is the groundwater only for drinking and domestic use?',
    hint: 'Answer No if any of it goes to a process, a boiler, cooling or building work.',
    choices: yesOrNo(
      'It is only for drinking and domestic use',
      'It is for more than drinking and domestic use',
    ),
  },
  waste: {
    kind: 'several',
    title: 'Waste',
    label: 'Which of these wastes does the site produce, or will it?',
    choices: [
      choice(
        'hazardous',
        'Hazardous waste',
        'Your site produces hazardous waste',
        'Used oil, treatment sludge, spent solvent, contaminated drums',
      ),
      choice(
        'biomedical',
        'Bio-medical waste',
        'Your site produces bio-medical waste',
        'Any amount, however small',
      ),
      choice('electronic', 'Discarded electronics', 'Your site discards electronic equipment'),
      choice(
        'construction',
        'Building or demolition debris',
        'Your site produces building or demolition debris',
      ),
      choice(
        'vehicles',
        'Old vehicles, from a fleet of over 100',
        'You own more than 100 vehicles',
      ),
    ],
  },
  sells: {
    kind: 'several',
    title: 'Products',
    label: 'Which of these do you make, import or sell under your own brand?',
    hint: 'Only using a product does not count.',
    choices: [
      choice(
        'plastic',
        'Plastic packaging, or goods packed in it',
        'You put plastic packaging on the market',
      ),
      choice(
        'electronics',
        'Electrical or electronic equipment',
        'You put electrical or electronic equipment on the market',
        'Refurbishing or recycling it counts too',
      ),
      choice(
        'batteries',
        'Batteries',
        'You put batteries on the market',
        'Also equipment with a battery inside',
      ),
      choice(
        'tyres',
        'Tyres',
        'You put tyres on the market',
        'Retreading, recycling and importing waste tyres count too',
      ),
      choice(
        'oil',
        'Base oil or lubricating oil',
        'You put base or lubricating oil on the market',
        'Collecting, recycling and importing used oil count too',
      ),
      choice(
        'metals',
        'Aluminium, copper or zinc products',
        'You put aluminium, copper or zinc products on the market',
      ),
      choice('vehicles', 'Vehicles', 'You put vehicles on the market'),
      choice(
        'recycled-plastic',
        'Material or fuel made from plastic waste',
        'You process plastic waste',
      ),
    ],
  },
  plasticRole: {
    kind: 'one',
    title: 'Role in plastic packaging',
    label: 'What is your part in the plastic packaging?',
    choices: [
      choice(
        'producer',
        'We make or import it',
        'You make or import the packaging',
        'Importing goods that arrive wrapped in plastic counts',
      ),
      choice('brand', 'We only sell our own brand in it', 'You are only a brand owner'),
    ],
  },
} as const satisfies Record<string, ChoiceQuestion>;

export type ChoiceName = keyof typeof CHOICE_QUESTIONS;
