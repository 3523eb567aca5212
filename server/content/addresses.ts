import { AddressBook } from '../../domain/addresses/address-book';
import { ADDRESSED_TYPES } from '../../domain/addresses/addresses';
import { addressesQuery } from '../../schemas/addresses-query';
import type { ContentSource } from './source';

/** The published pages and redirects. They are read when first wanted after each change. */
export interface KnownAddresses {
  read(): Promise<AddressBook>;
  /** For a caller that cannot wait: nothing, unless they have been read since the last change. */
  inHand(): AddressBook | undefined;
}

export async function readAddresses(content: ContentSource, siteUrl: string): Promise<AddressBook> {
  // Thousands of redirects would push the pages' own results out of the cache.
  const listed = await content.fetch(addressesQuery, { types: ADDRESSED_TYPES }, { keep: false });
  return new AddressBook(listed, siteUrl);
}

export function knownAddresses(content: ContentSource, siteUrl: () => string): KnownAddresses {
  let latest: { reading?: Promise<AddressBook>; book?: AddressBook } = {};
  content.onChange(() => (latest = {}));
  return {
    read() {
      const state = latest;
      return (state.reading ??= readAddresses(content, siteUrl()).then(
        (book) => (state.book = book),
        (error: unknown) => {
          state.reading = undefined;
          throw error;
        },
      ));
    },
    inHand: () => latest.book,
  };
}
