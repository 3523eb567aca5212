import type { IncomingMessage, ServerResponse } from 'node:http';
import { LRUCache } from 'lru-cache';
import { nextMidnightInIndia } from '../../../domain/time/clock';
import { cacheKey, isPublicRead } from './public-request';
import { sendPage, storePage, type StoredPage } from './stored-page';

export interface PageCache {
  /** Answers from memory when it can, and says whether it did. */
  serve(req: IncomingMessage, res: ServerResponse): boolean;
  /** Renders the address once for all who are waiting on it, answers, and keeps a public result. */
  fill(
    req: IncomingMessage,
    res: ServerResponse,
    render: (address: string) => Promise<Response>,
  ): Promise<void>;
  empty(): void;
}

/** All that was rendered from one state of the content, on one day. */
interface Generation {
  endsAt: number;
  pages: LRUCache<string, StoredPage>;
  rendering: Map<string, Promise<StoredPage>>;
}

export function createPageCache(maxBytes: number): PageCache {
  let generation: Generation | undefined;

  // Emptying starts a new generation, so a render that began before a publish can only ever be
  // stored in, or shared through, the old one.
  function current(): Generation {
    const now = Date.now();
    if (!generation || now >= generation.endsAt) {
      generation = {
        // Pages count the days left to a filing, so none outlives the day that it was made on.
        endsAt: nextMidnightInIndia(now),
        pages: new LRUCache({
          maxSize: maxBytes,
          sizeCalculation: (page, key) => page.bytes + key.length,
        }),
        rendering: new Map(),
      };
    }
    return generation;
  }

  return {
    serve(req, res) {
      const page = isPublicRead(req) && current().pages.get(cacheKey(req.url ?? '/'));
      if (page) sendPage(page, req, res);
      return Boolean(page);
    },

    async fill(req, res, render) {
      const { pages, rendering } = current();
      const key = cacheKey(req.url ?? '/');
      let pending = rendering.get(key);
      if (!pending) {
        pending = render(key)
          .then(async (response) => {
            const page = await storePage(response, res.getHeaders());
            if (page.keep) pages.set(key, page);
            return page;
          })
          .finally(() => rendering.delete(key));
        rendering.set(key, pending);
      }
      sendPage(await pending, req, res);
    },

    empty() {
      generation = undefined;
    },
  };
}
