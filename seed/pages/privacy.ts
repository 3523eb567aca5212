import type { Page } from '../../schemas/sanity-types';
import type { Seed } from '../kit/document';
import { markdown } from '../kit/markdown';
import { page } from '../kit/page';

/** This describes what server/records/enquiries and server/ops/backup do with the default settings. Change them together. */
export const privacy: Seed<Page> = page('terms/privacy', {
  title: 'Privacy Policy',
  description:
    'What this website collects, why, for how long, and how to have it shown, corrected or erased.',
  sections: [
    {
      _type: 'pageHeader',
      eyebrow: 'Legal',
      heading: 'Privacy Policy',
      text: 'We keep what you send us in order to answer you. We set no cookies for visitors and do not track you.',
    },
    {
      _type: 'prose',
      body: markdown(`
        ## What we collect

        {name} is responsible for the personal data that
        this website collects. You can read every page without telling us who you are.

        - **An enquiry:** your name, e-mail address and message, and your phone number, city and
          subject if you give them.
        - **A job application:** your contact details, your CV and any message that you add.
        - **With either:** the time, the page and service that it came from, and the privacy notice
          that you were shown. Our staff may add notes as they follow it up.
        - **Your compliance check's answers and result,** only if you send them with an enquiry.

        We do not keep your internet address with your enquiry. To limit abuse, we keep a scrambled
        form of it for about an hour. Your contact details, message and CV are not written to our
        server's logs.

        Please do not send your Aadhaar number, PAN, date of birth or photograph. Our forms are meant
        for people aged 18 or over.

        ## Why we use it

        We use an enquiry to reply to you and to follow up the matter that you raised. We use an
        application to consider you for that post. We do not sell your details or add you to a
        mailing list.

        A message that looks like spam is held for our staff to read. It is not thrown away
        automatically.

        ## Who sees it

        Our staff read it after signing in, and a copy of your message goes to our office by e-mail.
        The companies that host this website and carry our mail handle it for us. A CV is never
        e-mailed or placed at a public address: only signed-in staff can download it.

        ## Cookies

        We set no cookies for visitors, and use no advertising or analytics services. Our own staff
        receive a cookie when they sign in. What you type in a form is kept in your own browser tab, so
        that it is not lost, until you send it or close the tab.

        A film or a map from YouTube, Vimeo, Google Maps or OpenStreetMap is loaded only when you
        press it. That service then sees your IP address, and may set cookies of its own.

        ## How long we keep it

        This website erases enquiries, applications, CVs and the mail that it has saved after
        **24 months**, automatically. What it has erased can stay in its own backups for up to 30
        days more. Copies in our office mailbox, and backups that we keep elsewhere, are separate
        from that, so we deal with them by hand when you ask.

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
