import { createHash } from 'node:crypto';

/** The inline scripts in markup that we wrote, as sources for a policy. */
function scriptHashes(markup: string): string[] {
  return [...markup.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
}

/**
 * A page's content security policy. Hashes can be cached with the page, where a nonce would
 * protect nothing. Only `scripts` is hashed, never the body: a script smuggled into the content
 * must not be allowed by being there.
 */
export function contentSecurityPolicy(scripts: string, assetBaseUrl: string): string {
  const assetHost = URL.canParse(assetBaseUrl) ? ` ${new URL(assetBaseUrl).origin}` : '';
  return [
    `default-src 'self'`,
    `script-src 'self' ${scriptHashes(scripts).join(' ')}`,
    // styled-components and the toasts write style tags.
    `style-src 'self' 'unsafe-inline'`,
    `img-src 'self' data:${assetHost}`,
    `media-src 'self'${assetHost}`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `form-action 'self'`,
    // The Studio shows the site in a frame.
    `frame-ancestors 'self'`,
  ].join('; ');
}
