import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { expect, it, onTestFinished } from 'vitest';
import { aMail, anEnquiry, eventually, openTestEnquiries } from '../../tests/support/enquiries';
import { createDatabase } from '../../tests/support/records';
import { smtp } from './smtp';

const never = new AbortController().signal;
const FROM = 'Website <site@firm.example>';

async function startSmtpServer(handlers = {}) {
  const received = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ password }, _, done) =>
      password === 'p@ss' ? done(null, { user: 'site' }) : done(new Error('Wrong password')),
    async onData(stream, { envelope }, done) {
      const letter = await PostalMime.parse(await buffer(stream));
      const recipients = envelope.rcptTo.map(({ address }) => address);
      received.push({ ...letter, sender: envelope.mailFrom.address, recipients });
      done();
    },
    ...handlers,
  });
  server.on('error', () => {});
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const { port } = server.server.address() as AddressInfo;
  return { url: `smtp://site:p%40ss@127.0.0.1:${port}`, received };
}

const refusing = (mailbox: string, responseCode: number) => ({
  onRcptTo: ({ address }, _, done) =>
    done(address === mailbox ? Object.assign(new Error(`No ${address}`), { responseCode }) : null),
});

it('mails an enquiry from us, with the visitor in Reply-To, as text and HTML', async () => {
  const { url, received } = await startSmtpServer();
  const { enquiries, rows } = await openTestEnquiries(await createDatabase(), {
    SMTP_URL: url,
    MAIL_FROM: FROM,
    ENQUIRY_TO: 'a@firm.example; b@firm.example',
    ENQUIRY_CC: 'c@firm.example',
  });
  await enquiries.receive(anEnquiry({ service: 'EPR services' }));

  await eventually(async () => expect(await rows()).toMatchObject([{ delivery: 'delivered' }]));
  expect(received).toMatchObject([
    {
      sender: 'site@firm.example',
      recipients: ['a@firm.example', 'b@firm.example', 'c@firm.example'],
      from: { address: 'site@firm.example' },
      replyTo: [{ name: 'प्रिया शर्मा', address: 'priya@plant.example' }],
      subject: 'Consent renewal (from प्रिया शर्मा)',
      text: expect.stringContaining('Service: EPR services'),
      html: expect.stringContaining('ends in March'),
    },
  ]);
});

it('keeps what a visitor typed out of the headers and the markup', async () => {
  const { url, received } = await startSmtpServer();
  const mail = aMail({
    name: 'A" <other@else.example>,\r\nBcc: other@else.example',
    email: 'a@plant.example, other@else.example',
    subject: 'Hello\r\nX-Added: yes',
    city: '<img src=x>',
    message: '<script>alert(1)</script>\r\n.\r\nRCPT TO:<other@else.example>',
  });
  await smtp(url).send(mail, never);

  const [letter] = received;
  expect(letter).toMatchObject({ sender: mail.to, recipients: [mail.to] });
  const headers = letter.headers.map(({ key }) => key);
  expect(headers.filter((key) => ['bcc', 'x-added', 'reply-to'].includes(key))).toEqual([]);
  expect(letter.html).not.toMatch(/<script|<img/);
  expect(letter.text).toContain('<script>alert(1)</script>\n.\nRCPT TO:');
});

it.each([
  [451, 'failed'],
  [550, 'refused'],
])('takes %i as %s, with the words of the server kept apart', async (code, result) => {
  const { url } = await startSmtpServer(refusing('desk@firm.example', code));
  expect(await smtp(url, FROM).send(aMail(), never)).toEqual({
    result,
    error: `The SMTP server answered ${code}.`,
    answer: expect.stringContaining('No desk@firm.example'),
  });
});

it('does not count a mail that reached only the Cc', async () => {
  const { url } = await startSmtpServer(refusing('desk@firm.example', 550));
  const outcome = await smtp(url, FROM).send({ ...aMail(), cc: 'c@firm.example' }, never);
  expect(outcome.result).toBe('refused');
});

it('keeps trying while the password is wrong', async () => {
  const { url } = await startSmtpServer();
  expect(await smtp(url.replace('p%40ss', 'old'), FROM).send(aMail(), never)).toMatchObject({
    result: 'failed',
    error: expect.stringContaining('password'),
  });
});

it('hangs up on a server that stalls', async () => {
  const timeout = new AbortController();
  let closed = false;
  const { url } = await startSmtpServer({
    onRcptTo: () => timeout.abort(),
    onClose: () => (closed = true),
  });
  expect(await smtp(url, FROM).send(aMail(), timeout.signal)).toMatchObject({ result: 'failed' });
  await eventually(() => expect(closed).toBe(true));
});
