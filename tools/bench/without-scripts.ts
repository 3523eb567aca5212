import { createServer, request, type Server } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

const SCRIPTS = /<template id="scripts">.*<\/template><script>.*?<\/script>/s;

function strip(compressed: Buffer): Buffer {
  const html = brotliDecompressSync(compressed).toString();
  if (!SCRIPTS.test(html)) throw new Error('The page has no scripts to remove.');
  return brotliCompressSync(html.replace(SCRIPTS, ''), {
    params: { [constants.BROTLI_PARAM_QUALITY]: 6 },
  });
}

/** Serves the site at `url` as a static site would be: the same bytes, less the scripts. */
export function withoutScripts(url: string): Server {
  return createServer((req, res) => {
    request(url + (req.url ?? ''), { headers: req.headers }, (answer) => {
      void buffer(answer).then((received) => {
        const body = answer.headers['content-type']?.startsWith('text/html')
          ? strip(received)
          : received;
        res
          .writeHead(answer.statusCode ?? 502, { ...answer.headers, 'content-length': body.length })
          .end(body);
      });
    }).end();
  });
}
