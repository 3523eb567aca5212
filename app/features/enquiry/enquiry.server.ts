import type { ActionFunctionArgs, AppLoadContext, LoaderFunctionArgs } from '@remix-run/node';
import { defineQuery } from 'groq';
import { MAX_LINK_LENGTH, safeHref } from '../../../domain/addresses/links';
import { checkFields } from '../../../domain/forms/rules';
import type { NewEnquiry } from '../../../server/records/enquiries';
import { TRAP_FIELD } from '~/features/forms/definition';
import {
  takeForm,
  type Posted,
  type Submission,
  type Verdict,
} from '~/features/forms/take-form.server';
import type { EnquiryState } from './enquiry-band';
import { askAbout, DIALOG_FORM, ENQUIRY_FORM, type Origin } from './form';

const serviceTitleQuery = defineQuery(`*[_type == "service" && slug.current == $slug][0].title`);

/** A path on this site, or nothing: staff will follow it from the inbox. */
function ownPath(value: unknown): string | undefined {
  const href = safeHref(value);
  return href?.startsWith('/') ? href : undefined;
}

/** What a link to the form fills in: `service` (a slug), `subject`, `message` and `checker`. */
export async function prefill({ request, context }: LoaderFunctionArgs): Promise<EnquiryState> {
  const asked = new URL(request.url).searchParams;
  const slug = asked.get('service');
  // An enquiry must get through while the dataset is down, and the slug still tells staff enough.
  const service =
    (slug && (await context.content.fetch(serviceTitleQuery, { slug }).catch(() => slug))) ||
    undefined;
  const about = service ? askAbout(service) : undefined;
  return {
    origin: { service, checker: ownPath(asked.get('checker')) },
    values: {
      subject: asked.get('subject') ?? about?.subject,
      messsage: asked.get('message') ?? about?.messsage,
    },
  };
}

export function originOf({ hidden }: Posted): Origin {
  // One character more than a link may have, so that a longer one is refused and not cut.
  const path = (name: string) => ownPath(hidden(name, MAX_LINK_LENGTH + 1));
  return { service: hidden('service'), page: path('page'), checker: path('checker') };
}

/** What is known of any enquiry besides what its sender typed. */
export function circumstancesOf(
  context: AppLoadContext,
  { hidden, arrival }: Posted,
): Pick<NewEnquiry, 'arrival' | 'trap' | 'notice' | 'address'> {
  return {
    arrival,
    trap: hidden(TRAP_FIELD),
    notice: context.noticeShown(hidden('notice', Infinity)),
    address: context.clientAddress,
  };
}

async function store(context: AppLoadContext, posted: Posted): Promise<Verdict> {
  const { entered, hidden, fault } = posted;
  if (fault) return { result: fault };
  const { service, page, checker } = originOf(posted);
  const isDialog = hidden('kind') === 'dialog';
  const checked = checkFields((isDialog ? DIALOG_FORM : ENQUIRY_FORM).fields, entered);
  if ('errors' in checked) return { result: 'invalid', ...checked };

  const unasked = isDialog && { city: '', ...askAbout(service ?? 'your services') };
  const { messsage, ...typed } = { ...checked.values, ...unasked };
  const receipt = await context.enquiries.receive({
    ...typed,
    message: messsage,
    service,
    page,
    checkerResult: checker,
    ...circumstancesOf(context, posted),
  });
  return receipt.outcome === 'stored'
    ? { result: 'sent', reference: receipt.reference }
    : { result: 'rate-limited', retryAfterSeconds: receipt.retryAfterSeconds };
}

/** Validates an enquiry and stores it. It never waits on the dataset, or on mail. */
export function submitEnquiry(args: ActionFunctionArgs): Promise<Submission> {
  return takeForm(args, ENQUIRY_FORM, (posted) => store(args.context, posted));
}
