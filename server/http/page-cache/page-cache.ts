import type { IncomingMessage, ServerResponse } from 'node:http';
import { LRUCache } from 'lru-cache';
import type { Counted } from '../../../domain/leads/counting';
import { nextMidnightInIndia } from '../../../domain/time/clock';
import { cacheKey, isOneOff } from './cache-key';
import { isPublicRead } from './public-request';
import { sendPage, storePage, type StoredPage } from './stored-page';

export interface PageCache {
  /** Answers from memory when it can, and says whether it did. */
  serve(req: IncomingMessage, res: ServerResponse): boolean;
  /** Renders the address once for all who are waiting on it, answers, and keeps a public result. */
  fill(
    url: string,
    req: IncomingMessage,
    res: ServerResponse,
    render: (address: string) => Promise<Response>,
  ): Promise<void>;
  /** What is kept for an address, if anything is. */
  peek(url: string): StoredPage | undefined;
  /** Drops at that time all that is kept now, because a page shows something that then ends. */
  staleAt(time: number): void;
  empty(): void;
}

/** All that was rendered from one state of the content, on one day. */
interface Generation {
  endsAt: number;
  pages: LRUCache<string, StoredPage>;
  /** Results, searches and 404s have no end, so they can push out only one another. */
  oneOffs: LRUCache<string, StoredPage>;
  rendering: Map<string, Promise<StoredPage>>;
}

const shelf = (maxSize: number): LRUCache<string, StoredPage> =>
  new LRUCache({ maxSize, sizeCalculation: (page, key) => page.bytes + key.length });

/** `maxBytes` is for the site's own pages. One-offs get a quarter as much again. */
export function createPageCache(
  maxBytes: number,
  onAnswered?: (counted: Counted, req: IncomingMessage) => void,
): PageCache {
  let generation: Generation | undefined;

  // Emptying starts a new generation, so a render that began before a publish can only ever be
  // stored in, or shared through, the old one.
  function current(): Generation {
    const now = Date.now();
    if (!generation || now >= generation.endsAt) {
      generation = {
        // Pages count the days left to a filing, so none outlives the day that it was made on.
        endsAt: nextMidnightInIndia(now),
        pages: shelf(maxBytes),
        oneOffs: shelf(Math.ceil(maxBytes / 4)),
        rendering: new Map(),
      };
    }
    return generation;
  }

  function find(key: string): StoredPage | undefined {
    const { pages, oneOffs } = current();
    return pages.get(key) ?? oneOffs.get(key);
  }

  function renderOnce(key: string, render: () => Promise<StoredPage>): Promise<StoredPage> {
    const { pages, oneOffs, rendering } = current();
    const pending =
      rendering.get(key) ??
      render()
        .then((page) => {
          if (page.isPublic && !isOneOff(key)) pages.set(key, page);
          else if (page.isPublic || page.isMissing) oneOffs.set(key, page);
          return page;
        })
        .finally(() => rendering.delete(key));
    rendering.set(key, pending);
    return pending;
  }

  function send(page: StoredPage, req: IncomingMessage, res: ServerResponse): void {
    sendPage(page, req, res);
    if (page.counted) onAnswered?.(page.counted, req);
  }

  return {
    serve(req, res) {
      const page = isPublicRead(req) && find(cacheKey(req.url ?? '/'));
      if (page) send(page, req, res);
      return Boolean(page);
    },

    async fill(url, req, res, render) {
      const renderAt = async (address: string) =>
        storePage(await render(address), res.getHeaders());
      const key = cacheKey(url);
      const page = find(key) ?? (await renderOnce(key, () => renderAt(key)));
      // An old address hands the visitor's whole query on to the new one.
      send(page.status === 301 && key !== url ? await renderAt(url) : page, req, res);
    },

    peek: (url) => find(cacheKey(url)),

    staleAt(time) {
      // Not a new generation: the render that says this belongs to the one that is there, or to none.
      if (generation) generation.endsAt = Math.min(generation.endsAt, time);
    },

    empty() {
      generation = undefined;
    },
  };
}
