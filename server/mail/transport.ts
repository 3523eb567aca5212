/** What a mail says of a stored enquiry. A field that was left out is ''. */
export interface MailedEnquiry {
  id: string;
  kind: 'enquiry' | 'application';
  received_at: string;
  delivery_key: string;
  name: string;
  email: string;
  city: string;
  number: string;
  subject: string;
  message: string;
  service: string;
  page: string;
  checker_result: string;
}

/** An enquiry with its addresses, which only the server sets. */
export interface Mail<Enquiry = MailedEnquiry> {
  enquiry: Enquiry;
  to: string;
  cc?: string;
  /** The site's address, for links. */
  siteUrl: string;
}

export interface Setback {
  /** `failed` may mend by itself. `refused` will not, or the mail may have gone after all. */
  result: 'failed' | 'refused';
  /** In our words, with no personal data: it is logged. */
  error: string;
  /** In the service's words: kept on the enquiry, and never logged. */
  answer?: string;
  retryAfterMs?: number;
}

export type Outcome = { result: 'delivered' } | Setback;

export interface Transport {
  /** How many mails may be under way at once. */
  parallel: number;
  /** Never rejects. When `timeout` fires, it drops the connection and answers `failed`. */
  send(mail: Mail, timeout: AbortSignal): Promise<Outcome>;
}
