import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_MISSING_LENGTH, missingAddress, wordsIn } from './missing';
import { checkOldAddress } from './redirects';

const lines = (text: string) => text.trim().split(/\s+/);

test.each(
  lines(`
    /our-services.html /page.php?id=2 /?p=123 /?page_id=7 /index.php?page=about-us /contact.aspx
    /show.php?slug=etp-plant /product.php?prod=7
    /index.php?id=4&option=com_content&view=article /2019/05/consent-to-operate /category/news
    /wp-content/uploads/2020/01/brochure[1].pdf /wp-content/uploads/_dsc0042.jpg /assets/form-v.docx
    /wp-content/uploads/1567890123.pdf /air&water.html /pm2.5-limits /iso-14001-2015 /testing
    /सेवाएँ/जल-परीक्षण /சேவைகள் /environmental-administration /stp-installation /~ermc/home.htm`),
)('%s is an old address', (address) => {
  expect(missingAddress(encodeURI(address))).toBe(address);
});

test.each(
  lines(`
    /wp-login.php /blog/wp-admin/install.php /xmlrpc.php /wp-json/wp/v2/users /wp-content/uploads
    /wp-content/plugins/a/readme.html /wp-content/uploads/2020/up.php /.env /app/.env /.git/config
    /%2egit/head /.well-known/security.txt /assets/page-1a2b.js.map /assets/page-1a2b.js /ads.txt
    /favicon.ico /apple-touch-icon-precomposed.png /backup.zip /dump.sql /index.php.bak /index.php~
    /phpmyadmin/index.php /admin /administrator/index.php /cgi-bin/luci /actuator/health /1.php
    /_next/data /a/..%2f..%2fetc/passwd /%3Cscript%3E /blog/* /?author=1 /?fbclid=abc /`),
)('%s is a probe, or no address of a page', (address) => {
  expect(missingAddress(address)).toBeUndefined();
});

test.each(
  lines(`
    /staff/inbox/12 /Staff/welcome/x /api/enquiry/x /studio/x /cms/x /preview/x /enquiry/sent/x
    /compliance-calendar/reminders/my/gone?key=abc /compliance-calendar/reminders/my%3Fkey%3Dabc
    /x/compliance-calendar/reminders/myabc /contact/kavitha@example.com /contact/kavitha%40example.com
    /call/9876543210 /tel:+91%2098765%2043210 /reset/9f86d081884c7d659a2feaa0c55ad015
    /orders/123e4567-e89b-42d3-a456-426614174000 /page&email=kavitha /a.jsp;jsessionid=1`),
)('%s may be private', (address) => {
  expect(missingAddress(address)).toBeUndefined();
});

test('a query keeps only what chooses a page', () => {
  const personal = 'email=k%40example.com&name=kavitha&token=abc&s=my+notice&pid=9876543210';
  expect(missingAddress(`/Page.php?utm_source=card&ID=2&${personal}`)).toBe('/page.php?id=2');
  expect(missingAddress('/thanks.php?page=k%40example.com&id=kavitha')).toBe('/thanks.php');
});

test('whatever is kept is short, can be stored and redirected, and is kept the same again', () => {
  const piece = fc.oneof(
    fc.constantFrom('/', '?', '&', 'id=2', '%', '%25', '%00', '%20', '%3F', '%23', '.php', 'İ'),
    fc.string({ unit: 'grapheme', maxLength: 4 }).map(encodeURIComponent),
    fc.constant('a'.repeat(140)),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const kept = missingAddress(`/${pieces.join('')}`) ?? '/left-out';
      expect(kept.length).toBeLessThanOrEqual(MAX_MISSING_LENGTH);
      expect(kept).toMatch(/^\/(?!\/)[^\p{Cc}\\]+$/u);
      expect(checkOldAddress(kept)).toBe(true);
      expect(missingAddress(kept)).toBe(kept);
    }),
    { seed: 404, numRuns: 2000 },
  );
});

test.each([
  ['/our-services.html', 'services'],
  ['/2019/05/water_audit/amp', 'water audit'],
  ['/careers/index.php', 'careers'],
  ['/index.php?page=about-us', 'about'],
  ['/सेवाएँ/जल-परीक्षण', 'जल परीक्षण'],
  ['/page.php?id=2', ''],
])('%s names its page as "%s"', (address, words) => {
  expect(wordsIn(address).join(' ')).toBe(words);
});
