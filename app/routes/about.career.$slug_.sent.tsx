import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { CAREER_PATH } from '../../domain/careers';
import { loadOpening } from '~/features/careers/opening.server';
import { Receipt } from '~/features/forms/receipt';
import { notFound } from '~/features/pages/not-found.server';
import { describePage } from '~/seo/describe-page.server';
import { EditorButton } from '~/ui/button';

export { loaderMeta as meta } from '~/seo/loader-meta';

const TITLE = 'Application sent';

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ post: string | null; thanks?: string; meta: MetaDescriptor[] }> {
  const { title, path, wording } =
    (await loadOpening(args.context, args.params.slug)) ?? (await notFound(args));
  const meta = await describePage(args.context, {
    path: `${path}/sent`,
    title: TITLE,
    unlisted: true,
  });
  return { post: title, thanks: wording.thanks, meta };
}

export default function ApplicationSentRoute(): ReactNode {
  const { post, thanks } = useLoaderData<typeof loader>();
  return (
    <Receipt eyebrow={post} heading={TITLE} text={thanks}>
      <EditorButton link={{ label: 'Back to the openings', href: CAREER_PATH }} />
    </Receipt>
  );
}
