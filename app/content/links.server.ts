import type { AppLoadContext } from '@remix-run/node';
import { defineQuery } from 'groq';
import { addressOf, downloadSlugIn } from '../../domain/addresses/addresses';
import { fileNote } from '../../domain/addresses/files';
import { hasClosed } from '../../domain/careers';
import { isSwitchedOff, type FeatureSwitches } from '../../domain/features';

/** The documents that links were chosen to lead to, and the downloads whose address was typed. */
const linkTargetsQuery = defineQuery(`*[
  defined(slug.current) && (_id in $ids || (_type == "download" && slug.current in $downloads))
]{_id, _type, title, slug, closingDate, file, "size": file.asset->size}`);

/** Anything prepared that has `destinationFields`. */
export interface OpenLink {
  document?: { _ref?: unknown } | null;
  href?: string | null;
  label?: string | null;
  fileNote?: string;
}

const chosenId = ({ document }: OpenLink): string | undefined =>
  typeof document?._ref === 'string' ? document._ref : undefined;

function typedDownload({ href }: OpenLink, siteUrl: string): string | undefined {
  // Staff copy a download's address from the browser, with the site's name in front.
  return href ? downloadSlugIn(href.replace(siteUrl, '').replace(/[?#].*/, '')) : undefined;
}

/** Whether only another document can say where a link leads, or how much it would fetch. */
export const needsLookUp = (link: OpenLink): boolean =>
  chosenId(link) !== undefined || Boolean(link.href?.includes('/files/'));

/** Gives each link its document's address of today, or none, and a download's type and size. */
export async function completeLinks(
  links: OpenLink[],
  { content, siteUrl }: Pick<AppLoadContext, 'content' | 'siteUrl'>,
  features: FeatureSwitches,
): Promise<void> {
  if (links.length === 0) return;
  const targets = await content.fetch(linkTargetsQuery, {
    ids: links.flatMap((link) => chosenId(link) ?? []),
    downloads: links.flatMap((link) => typedDownload(link, siteUrl) ?? []),
  });

  for (const link of links) {
    const [id, typed] = [chosenId(link), typedDownload(link, siteUrl)];
    const target = targets.find(({ _id, _type, slug }) =>
      id ? _id === id : _type === 'download' && slug?.current === typed,
    );
    const path = addressOf(target);
    if (!target || !path || isSwitchedOff(path, features) || hasClosed(target.closingDate)) {
      if (id) link.href = null;
      continue;
    }
    // A typed address may name a page of the file, as in #page=4.
    link.href = path + ((!id && /#.*/.exec(link.href ?? '')?.[0]) || '');
    link.fileNote = fileNote(target.file, target.size);
    const label = link.label || (id && target.title);
    if (label) link.label = link.fileNote ? `${label} (${link.fileNote})` : label;
  }
}
