import type { Page } from '../../schemas/sanity-types';
import type { Seed } from '../kit/document';
import { markdown } from '../kit/markdown';
import { page } from '../kit/page';

/**
 * This describes what server/records and server/ops/backup do. Change them together, and add
 * anything new to server/ops/doctor/privacy.ts, which checks a page that staff have edited.
 */
export const privacy: Seed<Page> = page('terms/privacy', {
  title: 'Privacy Policy',
  description:
    'What this website collects, why, for how long, and how to have it shown, corrected or erased.',
  sections: [
    {
      _type: 'pageHeader',
      eyebrow: 'Legal',
      heading: 'Privacy Policy',
      text: 'We keep what you send us in order to answer you. We set no cookies for visitors, and do not follow you to other sites.',
    },
    {
      _type: 'prose',
      body: markdown(`
        ## What we collect

        {name} is responsible for the personal data that
        this website collects. You can read every page without telling us who you are.

        - **An enquiry:** your name, the contact details that you give, your message or your answers
          to the form's questions, and any files that you attach.
        - **With an enquiry, how you came to this website:** the site or advert that brought you, the
          campaign tags and click id in its link, and the first page that you opened.
        - **A job application:** your contact details, your CV and any message that you add.
        - **With an enquiry or an application:** the time, the page and service that it came from,
          and the privacy notice that you were shown.
        - **Your compliance check's answers and result,** only if you send them with an enquiry.
        - **What our staff record as they follow it up:** notes, who is looking after it, when to be in
          touch next, what we quoted and how it ended. If you ring or meet us, they may enter your
          enquiry for you.

        We do not keep your internet address with your enquiry. To limit abuse, we keep a scrambled
        form of it for about an hour. Your contact details, message and files are not written to our
        server's logs.

        Please do not send your Aadhaar number, PAN, date of birth or a photograph of yourself. Our
        forms are meant for people aged 18 or over.

        ## Why we use it

        We use an enquiry to reply to you and to follow up the matter that you raised, and to see
        which of our pages and adverts bring us work. We use an application to consider you for that
        post. We do not sell your details or add you to a mailing list.

        If you give an e-mail address, we may send it one acknowledgement with your reference. So that
        nobody can pester you with these, we keep a scrambled form of the address for about a day.

        A message that looks like spam is held for our staff to read. It is not thrown away
        automatically.

        ## Reminders

        Where we offer reminders, you can take them as a calendar file. We then keep nothing of what
        you typed.

        If you ask for them by e-mail, we keep your address, the names and states of your sites, the
        filings and dates that you chose, what you have marked as done, what we have sent you and the
        notice that you were shown. We use these to remind you, and to tell you when a filing's date
        changes. No reminder is sent until you confirm, and a request that is not confirmed is erased
        after a week. To limit abuse, we keep scrambled forms of your e-mail and internet addresses for
        about a day.

        We get in touch about a renewal only if you tick the separate box that allows it. Only then do
        we keep your name and phone number, and name you in our staff's list of renewals; otherwise you
        are only counted there. A renewal that they take up is kept as an enquiry.

        Every reminder has a link to unsubscribe, and a private link where you can change your dates,
        withdraw that tick, or download or erase all that is kept for your reminders, at once.
        Unsubscribing withdraws the tick too, but keeps your dates, so that you can start again. We erase
        it all automatically when you have changed nothing for 24 months, unless we are still mailing
        you and you follow a filing, or have a date that is ahead or fell in that time.

        If you subscribe to your dates in a calendar, its provider, such as Google, Apple or Microsoft,
        can read them.

        ## Who sees it

        Our staff read an enquiry after signing in, and a copy of your message goes to our office by e-mail.
        The companies that host this website and carry our mail handle it for us. We may also copy an
        enquiry to the system in which we keep our client records (a CRM). A CV or an attached file
        is never e-mailed or placed at a public address: only signed-in staff can download it.

        If a Google advert brought you and you become a client, we may tell Google Ads that its click
        led to work, when, and its value, with the enquiry's reference. We do not give it your name or
        contact details, but Google may know who made the click.

        ## Cookies and counting

        We set no cookies for visitors, and our pages run no script from an advertising or
        analytics company. Our own staff receive a cookie when they sign in.

        Your own browser tab keeps two things: what you type in a form, until you send it, so that it
        is not lost; and how you came to this website, which goes with a form that you send. Closing
        the tab removes both.

        We may count visits, page views, taps on our phone and WhatsApp links, finished checks and
        searches that found nothing. These are daily totals, by page, source or campaign. They hold
        nothing that tells one visitor from another, and none of your answers or search words.
        To mend broken links, we also list the addresses at which no page was found, and the site or
        page that linked to each.

        A film or a map from YouTube, Vimeo, Google Maps or OpenStreetMap is loaded only when you
        press it. That service then sees your IP address, and may set cookies of its own.

        ## How long we keep it

        This website erases enquiries, applications, their files and the mail that it has saved after
        **24 months**, automatically. What it has erased can stay in its own backups for up to 30
        days more. Copies in our mailboxes, in our client records and in backups that we keep
        elsewhere are separate from that, so we deal with them by hand when you ask.

        ## Your rights

        You may ask us to show you what we hold, correct it, stop using it or erase it. You may also
        name someone to make these requests for you.

        If you ask us to erase a record that is less than a year old, we may lock it instead, because
        we understand India's data protection rules to provide for keeping it that long. A locked
        record is not used, and is erased when the year is up.

        ## Questions and complaints

        Use the e-mail address or phone number on our [contact page](/contact), and tell us the
        address or number that you gave, so that we can find your records. We will answer within one
        month. If you are not satisfied, the Digital Personal Data Protection Act, 2023 provides for a
        complaint to the Data Protection Board of India. That part of the Act is due to take effect
        in May 2027.
      `),
    },
  ],
});
