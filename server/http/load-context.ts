import type { AppLoadContext } from '@remix-run/node';
import type { Request } from 'express';
import type { AddressBook, Redirect } from '../../domain/addresses/address-book';
import type { ReminderContent } from '../../domain/reminders/entries';
import { addRedirect, type Written } from '../content/add-redirect';
import { readAddresses } from '../content/addresses';
import { inlinePicture, type InlinePicture } from '../content/inline-pictures';
import { readReminderContent } from '../content/reminders';
import type { ContentSource } from '../content/source';
import type { Enquiries } from '../records/enquiries';
import { giveWay } from '../platform/give-way';
import type { Log } from '../platform/log';
import type { Site } from '../site';
import type { Staff } from '../records/staff';
import { shareImages, type ShareImages } from './firm-pictures';
import type { PageCache } from './page-cache/page-cache';

declare module '@remix-run/node' {
  /** All that a loader or action may use of the server. */
  interface AppLoadContext {
    /** The public origin, with no slash at the end. */
    siteUrl: string;
    content: ContentSource;
    /** True when staff are previewing. `content` may then hold drafts: keep nothing of it for visitors. */
    previewing: boolean;
    /** The pages and redirects, as `content` has them. */
    addresses(): Promise<AddressBook>;
    enquiries: Enquiries;
    noticeShown: Site['privacyNotice']['shown'];
    reminders: Site['reminders'];
    /** The rules and the kinds of date, as `content` has them. */
    reminderContent(): Promise<ReminderContent>;
    staff: Staff;
    report: Site['report'];
    missing: Site['visits']['missing'];
    addRedirect(redirect: Redirect): Promise<Written>;
    shareImages: ShareImages;
    /** Says that the page shows something which ends at this time, so that no copy outlasts it. */
    staleAt(time: number): void;
    /** A picture of the dataset as a `data:` address, unless it is large or slow to come. */
    inlinePicture(src: string): Promise<InlinePicture | undefined>;
    /** Await it between the steps of long work, so that other requests are served meanwhile. */
    giveWay: () => Promise<void> | undefined;
    log: Log;
    /** The visitor's IP address, as far as TRUST_PROXY lets it be known. */
    clientAddress: string;
  }
}

export function loadContext(
  { site, siteUrl, pages }: { site: Site; siteUrl: string; pages: PageCache },
  req: Request,
): AppLoadContext {
  return {
    siteUrl,
    content: req.preview ?? site.content,
    previewing: req.preview !== undefined,
    addresses: () => (req.preview ? readAddresses(req.preview, siteUrl) : site.addresses.read()),
    enquiries: site.enquiries,
    noticeShown: site.privacyNotice.shown,
    reminders: site.reminders,
    reminderContent: () => readReminderContent(req.preview ?? site.content),
    staff: site.staff,
    report: site.report,
    missing: site.visits.missing,
    addRedirect: (redirect) => addRedirect(site, redirect),
    shareImages: shareImages(site.connection),
    staleAt: (time) => pages.staleAt(time),
    inlinePicture: (src) => inlinePicture(site.connection, src),
    giveWay,
    log: req.log,
    clientAddress: req.ip ?? 'unknown',
  };
}
