import { expect, test, vi } from 'vitest';
import { onLetterhead, PLAIN_LETTERHEAD } from '../mail/letterhead';
import { letterheadFrom } from './letterhead';

test('mail takes the name as text, and the colours', async () => {
  const fetch = vi.fn().mockResolvedValue({ name: 'A <b>& B', brandColour: '#101060' });
  const html = onLetterhead('<p>Hello</p>', await letterheadFrom({ fetch })());
  expect(html).toMatch(/background:#101060.*A &lt;b&gt;&amp; B.*<p>Hello<\/p>/s);
});

test('mail does not wait for a dataset that fails or hangs', async () => {
  const fetch = vi
    .fn()
    .mockRejectedValueOnce(new Error('down'))
    .mockResolvedValueOnce({ name: 'Acme' })
    .mockReturnValue(new Promise(() => {}));
  const find = letterheadFrom({ fetch }, 1);
  expect([await find(), await find(), await find()]).toMatchObject([
    PLAIN_LETTERHEAD,
    { name: 'Acme' },
    { name: 'Acme' },
  ]);
});
