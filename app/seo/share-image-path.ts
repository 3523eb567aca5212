/** Where the picture drawn for a page is served: /services/esg has /share/services/esg.jpg. */
export function shareImagePath(pagePath: string): string {
  const [path] = pagePath.split('?');
  return `/share${path === '/' ? '/home' : path}.jpg`;
}
