import { expect, it } from 'vitest';
import { aMail } from '../../../../tests/support/enquiries';
import { startSmtpServer } from '../../../../tests/support/smtp';
import { smtp } from '../../../mail/smtp';
import { letterOf, payloadOf } from './letter';

it('keeps what a visitor typed out of the headers and the markup', async () => {
  const { url, received } = await startSmtpServer();
  const mail = aMail({
    name: 'A" <other@else.example>,\r\nBcc: other@else.example',
    email: 'a@plant.example, other@else.example',
    subject: 'Hello\r\nX-Added: yes',
    city: '<img src=x>',
    message: '<script>alert(1)</script>\r\n.\r\nRCPT TO:<other@else.example>',
  });
  await smtp(url)(letterOf(mail), 'k');

  const [letter] = received;
  expect(letter).toMatchObject({ sender: mail.to, recipients: [mail.to] });
  const headers = letter.headers.map(({ key }) => key);
  expect(headers.filter((key) => ['bcc', 'x-added', 'reply-to'].includes(key))).toEqual([]);
  expect(letter.html).not.toMatch(/<script|<img/);
  expect(letter.html.match(/(?<=href=")[^"]+/g)).toEqual([
    `${mail.siteUrl}/staff/inbox/${mail.enquiry.id}`,
  ]);
  expect(letter.text).toContain('<script>alert(1)</script>\n.\nRCPT TO:');
});

it.each([
  ['d’souza@plant.example', "d'souza@plant.example"],
  ['ehs–pune＠plant.example', 'ehs-pune@plant.example'],
])('replies to %s as it was meant', (email, address) => {
  expect(letterOf(aMail({ email })).replyTo).toMatchObject({ address });
  expect(payloadOf(aMail({ email })).email).toBe(address);
});

const service = 'EPR Services';
const checkerResult = '/compliance-check/result?state=mh';

it.each([
  ['a service that the visitor did not name', { service }, 'Call me\n\nService: EPR Services'],
  ['a service, with no message', { service, message: '' }, 'Service: EPR Services'],
  ['a service in the subject', { service, subject: 'About epr  services' }, 'Call me'],
  ['a service in the message', { service, message: 'EPR Services?' }, 'EPR Services?'],
  ['no service', {}, 'Call me'],
  [
    "a check's result",
    { checkerResult },
    `Call me\n\nCompliance check: https://firm.example${checkerResult}`,
  ],
])('says once what an enquiry is about, given %s', (_, changes, messsage) => {
  const mail = aMail({ subject: 'Urgent', message: 'Call me', ...changes });
  expect(payloadOf(mail)).toMatchObject({ subject: mail.enquiry.subject, messsage });
});

it("gives a built form's answers by both ways, and says where its files are", () => {
  const answers = [
    { question: 'Which Board sent it?', answer: '<b>MPCB</b>' },
    { question: 'What it says', answer: 'Close the unit\nin 7 days' },
  ];
  const mail = {
    ...aMail({ form: 'Received a notice?', subject: 'Notice', message: '', email: '', answers }),
    files: [{ question: 'The notice', file_name: 'scan.pdf' }],
  };
  const { id, reference } = mail.enquiry;
  const words = `Which Board sent it? <b>MPCB</b>
What it says:
Close the unit
in 7 days
The notice: scan.pdf

The file is in the inbox: https://firm.example/staff/inbox/${id}`;

  expect(payloadOf(mail).messsage).toBe(
    `${words}\n\nForm: Received a notice?\nReference: ${reference}`,
  );
  const letter = letterOf(mail);
  expect(letter.text).toContain(words);
  expect(letter.text).toContain(`Reference: ${reference}`);
  expect(letter.html).toContain('&lt;b&gt;MPCB');
  expect(letter.replyTo).toBeUndefined();
});
