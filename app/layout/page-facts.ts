import { useMatches } from '@remix-run/react';

/** One thing that `describePage` has said of the page on show, by its meta tag's name. */
export function usePageFact(name: 'language' | 'og:title' | 'og:url'): string | undefined {
  const data = useMatches().at(-1)?.data as { meta?: Record<string, string>[] } | undefined;
  return data?.meta?.find((tag) => (tag.name ?? tag.property) === name)?.content;
}
