import contentDisposition from 'content-disposition';

/** A file to save. The browser is told never to show it as a page of this site. */
export function download(body: BodyInit, fileName: string, contentType: string): Response {
  return new Response(body, {
    headers: {
      'Content-Type': contentType,
      'Content-Disposition': contentDisposition(fileName),
      'Content-Security-Policy': "default-src 'none'; sandbox",
    },
  });
}
