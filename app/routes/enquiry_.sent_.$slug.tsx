import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { thanksPath } from '../../domain/forms/built-form';
import { findPublished } from '~/features/enquiry/built/find.server';
import { Receipt } from '~/features/forms/receipt';
import { notFound } from '~/features/pages/not-found.server';
import { describePage } from '~/seo/describe-page.server';
import { EditorButton } from '~/ui/button';

export { loaderMeta as meta } from '~/seo/loader-meta';

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ heading: string; text: string; meta: MetaDescriptor[] }> {
  const { context, params } = args;
  const slug = params.slug ?? '';
  // The form may have been unpublished while it was being filled in.
  const { thanksHeading: heading, thanksText: text } =
    (await findPublished(context, slug)) ??
    (await context.enquiries.forms.latest(slug)) ??
    (await notFound(args));
  const facts = { path: thanksPath(slug), title: heading, unlisted: true };
  return { heading, text, meta: await describePage(context, facts) };
}

export default function ThanksRoute(): ReactNode {
  const { heading, text } = useLoaderData<typeof loader>();
  return (
    <Receipt heading={heading} text={text}>
      <EditorButton link={{ label: 'Back to the home page', href: '/' }} />
    </Receipt>
  );
}
