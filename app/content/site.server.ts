import type { AppLoadContext } from '@remix-run/node';
import { FEATURE_PATHS } from '../../domain/features';
import { todayInIndia } from '../../domain/time/days';
import { readEnd, readGstin, readWhatsApp } from '../../domain/firm/entries';
import type { Palette } from '../../domain/firm/palette';
import { paletteOf } from '../../domain/firm/shades';
import { servicePath } from '../../domain/addresses/paths';
import { dialLink } from './dial-link';
import { groupServices } from './group-services';
import { loadContent, loadFeatures } from './load.server';
import type { Prepared } from './prepare.server';
import { siteQuery } from './site-queries';
import type { SiteQueryResult } from '../../schemas/sanity-types';

type Stored = Prepared<SiteQueryResult>;

/** The content that surrounds every page. Any part of it may be missing. */
export interface SiteContent {
  settings: Partial<NonNullable<Stored['settings']>>;
  navigation: Partial<NonNullable<Stored['navigation']>>;
  serviceGroups: { title: string | null; links: { label: string; href: string }[] }[];
  /** Leads to the services that the menu has no room for, when there are any. */
  allServices: { label: string; href: string } | null;
  phoneHref: string | null;
  searchHref: string | null;
  /** The number's digits, from the country code on. */
  whatsapp: string | null;
  gstin: string | null;
  palette: Palette;
  notice: { text: string; href: string | null } | null;
}

/** Finding the shades takes a millisecond or two, which not every render should pay. */
let shaded: { chosen: string; palette: Palette } | undefined;

function paletteFor({ brandColour, accentColour }: SiteContent['settings']): Palette {
  const chosen = JSON.stringify([brandColour, accentColour]);
  if (shaded?.chosen !== chosen)
    shaded = { chosen, palette: paletteOf({ brandColour, accentColour }) };
  return shaded.palette;
}

/** One whose end cannot be read is not shown, since it would never go. */
function currentNotice(
  { notice }: SiteContent['settings'],
  context: AppLoadContext,
): SiteContent['notice'] {
  const text = typeof notice?.text === 'string' && notice.text.trim();
  if (!notice || !text) return null;
  const end = notice.until ? (readEnd(notice.until) ?? 0) : Infinity;
  if (end <= Date.now()) return null;
  context.staleAt(end);
  return { text: notice.fileNote ? `${text} (${notice.fileNote})` : text, href: notice.href };
}

const withYear = (line: string | null): string | null =>
  line && String(line).replace(/\{ *year *\}/gi, todayInIndia().slice(0, 4));

async function readSite(context: AppLoadContext): Promise<SiteContent> {
  const [{ settings, navigation, groups, services, serviceCount }, features] = await Promise.all([
    loadContent(context, siteQuery),
    loadFeatures(context),
  ]);
  return {
    settings: settings ?? {},
    navigation: navigation ? { ...navigation, copyright: withYear(navigation.copyright) } : {},
    serviceGroups: groupServices(groups, services).map(({ group, members }) => ({
      title: group?.title ?? null,
      links: members.map(({ title, slug }) => ({
        label: title ?? '',
        href: servicePath(slug ?? ''),
      })),
    })),
    allServices:
      serviceCount > services.length
        ? { label: `All ${serviceCount} services`, href: '/services' }
        : null,
    phoneHref: dialLink(settings?.phone),
    searchHref: features.search === false ? null : FEATURE_PATHS.search,
    whatsapp: readWhatsApp(settings?.whatsapp),
    gstin: readGstin(settings?.gstin),
    palette: paletteFor(settings ?? {}),
    notice: currentNotice(settings ?? {}, context),
  };
}

/** A request's loaders share its context, and several of them ask. */
const ofRequest = new WeakMap<AppLoadContext, Promise<SiteContent>>();

export function loadSite(context: AppLoadContext): Promise<SiteContent> {
  const site = ofRequest.get(context) ?? readSite(context);
  ofRequest.set(context, site);
  return site;
}
