import escapeHtml from 'escape-html';
import type { ListedPage } from './listed-pages.server';

export function sitemap(siteUrl: string, pages: ListedPage[]): string {
  const entries = pages.map(({ path, changedAt }) => {
    // A slug written through the API can hold anything.
    const address = escapeHtml(encodeURI(siteUrl + path));
    return `<url><loc>${address}</loc>${changedAt ? `<lastmod>${changedAt}</lastmod>` : ''}</url>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...entries,
    '</urlset>\n',
  ].join('\n');
}

/** Pictures under /cms stay open to crawlers. The checker's answers make endless addresses. */
export function robots(siteUrl: string): string {
  const closed = [
    '/api/',
    '/preview/',
    '/staff/',
    '/studio',
    '/compliance-check/*?',
    '/enquiry?',
    '/search?',
  ];
  return [
    'User-agent: *',
    ...closed.map((path) => `Disallow: ${path}`),
    '',
    `Sitemap: ${siteUrl}/sitemap.xml\n`,
  ].join('\n');
}
