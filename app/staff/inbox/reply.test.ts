import { expect, it } from 'vitest';
import { replyLink } from './reply';

it('addresses a reply under the subject of the enquiry', () => {
  expect(replyLink({ email: 'a+b@plant.co.in', subject: 'ETP & STP' })).toBe(
    'mailto:a%2Bb@plant.co.in?subject=Re%3A%20ETP%20%26%20STP',
  );
});

it('lets neither the address nor the subject add a recipient', () => {
  const link = new URL(replyLink({ email: 'a?bcc=b@plant.example', subject: 'x&cc=c\r\nBcc: d' }));
  expect([...link.searchParams]).toEqual([['subject', 'Re: x&cc=c Bcc: d']]);
});
