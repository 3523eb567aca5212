import { useRouteLoaderData } from '@remix-run/react';
import { STARTING_PALETTE } from '../../domain/firm/palette';
import type { SiteContent } from './site.server';

export const EMPTY_SITE: SiteContent = {
  settings: {},
  navigation: {},
  serviceGroups: [],
  allServices: null,
  phoneHref: null,
  searchHref: null,
  whatsapp: null,
  gstin: null,
  palette: STARTING_PALETTE,
  notice: null,
};

/** The settings, menus and contact details; empty when the root loader could not run. */
export function useSite(): SiteContent {
  return useRouteLoaderData<{ site: SiteContent }>('root')?.site ?? EMPTY_SITE;
}
