import type { SanityClient } from '@sanity/client';
import { Refusal } from '../platform/refusal';
import type { ContentDocument } from './document';

function parseLine(line: string): ContentDocument {
  try {
    const document = JSON.parse(line) as ContentDocument;
    if (typeof document._id === 'string') return document;
  } catch {
    // Reported below, like the error that hosted Sanity sends as the last line of a failed export.
  }
  throw new Refusal(`The dataset could not be read whole. It answered: ${line.slice(0, 200)}`);
}

/** Every document by id, drafts included, as of one moment. */
export async function readDataset(client: SanityClient): Promise<Map<string, ContentDocument>> {
  const uri = `/data/export/${client.config().dataset}`;
  // `rawBody` keeps the client from reading the lines as one JSON value.
  const body = await client.request<Buffer>({ uri, json: false, rawBody: true } as { uri: string });
  const documents = body.toString().split('\n').filter(Boolean).map(parseLine);
  return new Map(documents.map((document) => [document._id, document]));
}
