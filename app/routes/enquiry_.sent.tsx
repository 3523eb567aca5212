import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import type { ReactNode } from 'react';
import { ENQUIRY_FORM } from '~/features/enquiry/form';
import { Receipt } from '~/features/forms/receipt';
import { describePage } from '~/seo/describe-page.server';
import { EditorButton } from '~/ui/button';

export { loaderMeta as meta } from '~/seo/loader-meta';

export async function loader({ context }: LoaderFunctionArgs): Promise<{ meta: MetaDescriptor[] }> {
  return {
    meta: await describePage(context, {
      path: '/enquiry/sent',
      title: 'Enquiry sent',
      unlisted: true,
    }),
  };
}

export default function EnquirySentRoute(): ReactNode {
  return (
    <Receipt heading="Success" text={ENQUIRY_FORM.messages.sent}>
      <EditorButton link={{ label: 'Back to the home page', href: '/' }} />
    </Receipt>
  );
}
