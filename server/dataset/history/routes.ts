import { z } from 'zod';
import { checked, notFound } from '../api-error';
import { isDraftId, publishedIdOf, type DatasetDocument } from '../documents';
import type { Services } from '../services';
import { sendLines, type Call, type Route } from '../http/route';
import type { HistoryEvent } from '../store/events';
import { locateTransaction } from '../store/history';
import { revisionsOf, type Revision } from './revisions';
import { asTransactions } from './transactions';

const time = z.iso
  .datetime({ offset: true })
  .transform((text) => new Date(text).toISOString())
  .optional();

const historyRequest = z.object({
  ids: z.array(z.string()).max(100),
  limit: z.coerce.number().int().min(1).default(100),
  nextCursor: z.coerce.number().int().optional(),
  reverse: z.stringbool().default(false),
  lastRevision: z.stringbool().default(false),
  revision: z.string().optional(),
  fromTransaction: z.string().optional(),
  toTransaction: z.string().optional(),
  authors: z.string().optional(),
  time,
  fromTime: time,
  toTime: time,
});

function read({ search, param }: Call): z.infer<typeof historyRequest> {
  const given = Object.fromEntries([...search].filter(([, value]) => value));
  return checked(historyRequest, { ...given, ids: [...new Set(param('ids').split(','))] });
}

export function historyRoutes({ store }: Services): Route[] {
  const locate = async (id?: string) => (id ? locateTransaction(store.db, id) : undefined);

  async function events(call: Call): Promise<unknown> {
    const { ids, limit, nextCursor = Number.MAX_SAFE_INTEGER } = read(call);
    const newestFirst = store.db
      .selectFrom('history')
      .select(['position', 'document_id', 'timestamp', 'author', 'event'])
      .where('event', 'is not', null)
      .orderBy('position', 'desc');
    const rows = await newestFirst
      .where('document_id', 'in', ids)
      .where('position', '<', nextCursor)
      .limit(limit + 1)
      .execute();
    const page = rows.slice(0, limit);

    async function eventsOf(id: string): Promise<[string, unknown[]]> {
      const documentId = publishedIdOf(id);
      let own = page.filter((row) => row.document_id === id);
      // The Studio offers to restore a deleted document only if its draft has a history. One that
      // was seeded or imported may never have had a draft, so it is lent the deletion.
      const isDeleted = isDraftId(id) && !store.views.raw.get(documentId);
      if (isDeleted && rows.length === 0 && !call.search.get('nextCursor')) {
        own = await newestFirst.where('document_id', '=', documentId).limit(1).execute();
      }
      const listed = own.map(({ event, timestamp, author }) => ({
        ...(JSON.parse(event ?? '{}') as HistoryEvent),
        ...{ timestamp, author, documentId },
      }));
      return [id, listed];
    }
    return {
      events: Object.fromEntries(await Promise.all(ids.map(eventsOf))),
      nextCursor: rows.length > limit ? String(page.at(-1)?.position) : '',
    };
  }

  async function transactions(call: Call): Promise<void> {
    const { ids, limit, reverse, fromTime, toTime, authors, ...range } = read(call);
    const log = await store.exclusively(async () => {
      // A bound that is no longer kept leaves that end of the range open.
      const first = (await locate(range.fromTransaction))?.first ?? 0;
      const last = (await locate(range.toTransaction))?.last ?? Infinity;
      const isAsked = ({ position, timestamp, author }: Revision): boolean =>
        position <= last &&
        timestamp >= (fromTime ?? timestamp) &&
        timestamp <= (toTime ?? timestamp) &&
        (authors?.split(',').includes(author) ?? true);

      const revisions = await Promise.all(ids.map((id) => revisionsOf(store, id, first)));
      const asked = revisions.flat().filter(isAsked);
      asked.sort((a, b) => (reverse ? b.position - a.position : a.position - b.position));
      return asTransactions(asked, limit);
    });
    await sendLines(call.res, log);
  }

  function documents(call: Call): Promise<unknown> {
    const { ids, revision, time, lastRevision } = read(call);
    return store.exclusively(async () => {
      const until = await locate(revision);

      async function stateOf(id: string): Promise<DatasetDocument | null | undefined> {
        const current = store.views.raw.get(id);
        const revisions = await revisionsOf(store, id, until ? until.last + 1 : 0);
        if (revision && !until) {
          // The oldest state kept has outlived the row of the transaction that made it.
          const oldest = revisions.at(-1)?.before;
          return oldest?._rev === revision ? oldest : undefined;
        }
        if (lastRevision) return current ?? revisions[0]?.before;
        const undone = revisions.filter(({ timestamp }) => until ?? (time && timestamp > time));
        return undone.length > 0 ? undone.at(-1)?.before : current;
      }

      const states = await Promise.all(ids.map(stateOf));
      if (revision && !until && !states.some(Boolean))
        throw notFound(`The revision "${revision}" is not in the history.`);
      return { documents: states.flatMap((state) => (state ? call.present(state) : [])) };
    });
  }

  const root = '/data/history/:dataset';
  return [
    { method: 'get', path: `${root}/events/documents/:ids`, answer: events },
    { method: 'get', path: `${root}/transactions/:ids`, answer: transactions },
    { method: 'get', path: `${root}/documents/:ids`, answer: documents },
  ];
}
