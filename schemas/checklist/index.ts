import { fieldsOf, type ContentDocument } from '../document-fields';
import type { Finding } from './finding';
import {
  bareErrorPage,
  notSignedOff,
  placeholders,
  samples,
  unconfirmed,
  yearsThatDisagree,
} from './rules';

export type { ContentDocument, Finding };

export interface Check {
  name: string;
  /** What is true once it is done. */
  title: string;
  advice: string;
  done: boolean;
  findings: Finding[];
}

function check(name: string, title: string, advice: string, findings: Finding[]): Check {
  return { name, title, advice, findings, done: findings.length === 0 };
}

/** What stands between the published content (see CONTENT_QUERY) and going live. */
export function launchChecklist(
  documents: ContentDocument[],
  { mailSetUp }: { mailSetUp: boolean },
): Check[] {
  const fields = documents.flatMap(fieldsOf);
  return [
    check(
      'placeholders',
      'Contact details and links are real',
      'Put in the real one. Empty a link that you do not have, and it is hidden.',
      placeholders(fields),
    ),
    {
      name: 'mail',
      title: 'Enquiries are sent by e-mail',
      advice:
        'Until then, enquiries wait in the inbox and nobody is told. Ask whoever runs the server to set MAIL_API_URL or SMTP_URL.',
      done: mailSetUp,
      findings: [],
    },
    check(
      'samples',
      'No sample content is left',
      'Replace each with the real thing and turn its sample switch off, or delete it.',
      samples(fields),
    ),
    check(
      'years',
      'The years of experience agree',
      'The site gives more than one figure. Choose one.',
      yearsThatDisagree(fields),
    ),
    check(
      'error-page',
      'The page for a wrong address helps the visitor',
      'It says only "error works!". Say that the page was not found, and add a button to the home page.',
      bareErrorPage(fields),
    ),
    check(
      'confirmed',
      'The firm has confirmed its legal, service and other text',
      'Have each one read, then turn on "Confirmed by the firm".',
      unconfirmed(documents),
    ),
    check(
      'sign-off',
      "A practitioner has signed off the checker's rules",
      'Have each rule checked against its source, then fill in the name and the date.',
      notSignedOff(documents),
    ),
  ];
}
