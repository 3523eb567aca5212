/** A form with a question of every kind. Each input is named `q_` and its key. */
export function formSection(slug: string, fields: object = {}) {
  const questions = [
    { _key: 'unit', kind: 'line', label: 'Name of the unit', required: true },
    { _key: 'papers', kind: 'file', label: 'Your papers' },
    { _key: 'colour', kind: 'choice', label: 'Category', choices: ['Red', 'Orange'] },
    { _key: 'zone', kind: 'choice', label: 'Zone', choices: [...'ABCDEFGHI'] },
    { _key: 'wastes', kind: 'ticks', label: 'Wastes', choices: ['Oil', 'Sludge', 'Tyres'] },
    { _key: 'visit', kind: 'tick', label: 'Please visit us' },
    { _key: 'water', kind: 'number', label: 'Litres a day' },
    { _key: 'ends', kind: 'date', label: 'Last day of the consent' },
    { _key: 'more', kind: 'passage', label: 'Anything else' },
  ];
  return {
    _key: slug,
    _type: 'customForm',
    heading: 'Book an audit',
    title: 'Audit',
    slug: { _type: 'slug', current: slug },
    service: { _type: 'reference', _ref: 'service-esg', _weak: true },
    thanksHeading: 'Audit asked for',
    questions: questions.map((question) => ({ _type: 'formQuestion', ...question })),
    ...fields,
  };
}

/** A page at `/<slug>`, by default with that one form. */
export function formPage(slug: string, sections: object[] = [formSection(slug)]) {
  const address = { _type: 'slug', current: slug };
  return { _id: slug, _type: 'page', title: 'Audits', slug: address, sections };
}
