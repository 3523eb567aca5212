import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface ReceivedMail {
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, string>;
}

/** Ends the response, or leaves it hanging, or destroys its socket. */
export type Answer = (response: ServerResponse, mail: ReceivedMail) => void;

export const accept: Answer = (response) => response.end();

export const answerWith =
  (status: number, body = '', headers = {}): Answer =>
  (response) =>
    response.writeHead(status, headers).end(body);

export interface MailApi {
  /** The value for MAIL_API_URL. */
  url: string;
  /** Every request so far, whatever it was answered. */
  received: ReceivedMail[];
  /** Replace it to change how later requests are answered. */
  answer: Answer;
  close(): Promise<void>;
}

/**
 * A mail API on loopback that records what is posted to it. A test in another process reads
 * the same list as JSON with a GET.
 */
export async function startMailApi({ port = 0, answer = accept } = {}): Promise<MailApi> {
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') return response.end(JSON.stringify(api.received));
    // A sender that was killed part of the way through has posted nothing.
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const mail = { path: request.url ?? '', headers: request.headers, body: JSON.parse(body) };
    api.received.push(mail);
    api.answer(response, mail);
  });
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));

  const api: MailApi = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/api/Mail/`,
    received: [],
    answer,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return api;
}
