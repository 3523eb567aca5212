import { writeFile } from 'node:fs/promises';
import { aPdf } from '../support/cv-files';
import type { MailApi } from '../support/mail-api';
import { ENQUIRY_TO, expect, test } from './fixtures';
import { alert, button, field, heading, link } from './visitor';

const expectMailsFrom = (mail: MailApi, email: string) =>
  expect.poll(() => mail.received.map(({ body }) => body).filter((body) => body.email === email));

test('an enquiry is told what it lacks, and then reaches the mail API', async ({
  visitor,
  mail,
}) => {
  await visitor.open('/contact');
  await visitor.fill(field('City'), 'Vapi');
  await visitor.click(button('Send Message'));
  await visitor.sees(alert('Failed'), {
    text: 'Failed Please add all required details in the Contact Form!',
  });
  await visitor.sees(field('Your name'), { description: 'Enter your name', focused: true });
  await visitor.sees(field('Your email'), { description: 'Enter your email' });

  await visitor.fill(field('Your name'), "Priya D'Souza");
  await visitor.fill(field('Your email'), 'priya@plant.co.in');
  await visitor.fill(field('Your Message'), 'Please call.');
  await visitor.click(button('Send Message'));
  await visitor.sees(alert('Success'));
  await visitor.sees(field('Your Message'), { value: '' });
  await expectMailsFrom(mail, 'priya@plant.co.in').toEqual([
    {
      name: "Priya D'Souza",
      email: 'priya@plant.co.in',
      city: 'Vapi',
      number: '',
      subject: '',
      messsage: 'Please call.',
      toMail: ENQUIRY_TO,
    },
  ]);
});

test('the dialog ignores Escape, sends, and gives the focus back', async ({ visitor, mail }) => {
  const opener = link('Connect Now: Annual Returns');
  await visitor.open('/');
  await visitor.click(opener);
  await visitor.sees(field('Your name', 'dialog'), { focused: true });
  // A browser lets a page refuse only the first request to close.
  for (let presses = 0; presses < 3; presses++) await visitor.browser.press('Escape');

  await visitor.fill(field('Your name', 'dialog'), 'Kavitha');
  await visitor.fill(field('Your email', 'dialog'), 'dialog@plant.in');
  await visitor.click(button('Ok', 'dialog'));
  await visitor.sees(alert('Success'));
  await visitor.seesNo('dialog');
  await visitor.sees(opener, { focused: true });
  await expectMailsFrom(mail, 'dialog@plant.in').toMatchObject([
    { name: 'Kavitha', subject: 'Annual Returns' },
  ]);
});

test('the mega menu and the phone menu each lead to a service', async ({ visitor }) => {
  await visitor.open('/about');
  await visitor.click(button('Services menu'));
  await visitor.click(link('Annual Returns', 'header'));
  await visitor.sees(heading('Annual Returns'));

  await visitor.browser.resize(500, 800);
  await visitor.click(button('Menu'));
  await visitor.click(button('Services menu'));
  await visitor.click(link('Consent Management', 'header'));
  await visitor.sees(heading('Consent Management'), { reachable: true });
});

test("the hero's dots move the slides", async ({ visitor }) => {
  const first = heading('Innovating for a Greener Tomorrow');
  await visitor.open('/');
  await visitor.click(button('Slide 3 of 3'));
  await visitor.sees({ css: 'h2', name: 'Cleaner water, air and soil' }, { reachable: true });
  await visitor.sees({ css: '[aria-current=true]', name: 'Slide 3 of 3' });
  await visitor.click(button('Slide 1 of 3'));
  await visitor.sees(first, { reachable: true });
});

test('the checker leads from its start to a result, and on to an enquiry', async ({ visitor }) => {
  const choose = (name: string, question = 'fieldset') =>
    visitor.click({ css: `${question} label`, name });
  async function continueTo(title: string) {
    await visitor.click(button('Continue'));
    await visitor.sees(heading(title));
  }

  await visitor.open('/compliance-check');
  await visitor.click(link('Start the check'));
  await visitor.fill({ css: '[data-finder] [name=q]' }, 'dyeing');
  await visitor.click({ css: '[data-finder] a', name: 'Textile dyeing' });
  await choose('Dyeing');
  await continueTo('Where is the site?');
  await visitor.open('/compliance-check/state?sector=I-178.1&state=GJ');
  await continueTo('About the site');
  await choose('Planned');
  await continueTo('About the business');
  await choose('Small', '#size');
  await continueTo('The size of the site');
  await visitor.fill(field('Area'), '2.5 lakh sft');
  await continueTo('Environmental Clearance');
  await choose('No', '#ec');
  await choose('Not sure', '#scheduled');
  await continueTo('The water you use');
  await visitor.fill({ css: '#groundwater input' }, '8,000 litres');
  await continueTo('The waste you produce');
  await continueTo('What you sell');
  await choose('None');
  await continueTo('What your answers indicate');
  await visitor.click({ css: 'summary', name: 'Environmental Clearance for a building' });
  await visitor.sees({ css: 'main' }, { text: expect.stringContaining('23,225.76 sq m') });

  await visitor.click(link('Discuss this with us'));
  await visitor.sees(field('Your Message'), {
    value: expect.stringContaining('Built-up area: 2,50,000 sq ft'),
  });
});

test('an application with a CV is sent', async ({ visitor, mail }, testInfo) => {
  const cv = testInfo.outputPath('cv.pdf');
  await writeFile(cv, aPdf());
  await visitor.open('/about/career/laboratory-analyst');
  await visitor.fill(field('Your name'), 'Murugan');
  await visitor.fill(field('Your email'), 'murugan@home.example');
  await visitor.attach(field('Your CV'), cv);
  await visitor.click(button('Send application'));
  await visitor.sees(heading('Application sent'));
  await expectMailsFrom(mail, 'murugan@home.example').toMatchObject([
    { subject: 'Application: Laboratory Analyst' },
  ]);
});
