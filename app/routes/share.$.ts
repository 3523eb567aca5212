import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { PUBLIC_CACHE } from '~/content/headers';
import { loadSite } from '~/content/site.server';
import { listedPages } from '~/seo/listed-pages.server';
import { shareImagePath } from '~/seo/share-image-path';

/** Drawn only for a page that exists, and at one address, so that each is drawn once. */
export async function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  if (search) return redirect(pathname, 301);
  const page = (await listedPages(context)).find(({ path }) => shareImagePath(path) === pathname);
  if (!page) return new Response('Not found\n', { status: 404 });

  const { name } = (await loadSite(context)).settings;
  const picture = await context.drawShareImage(page.title, name ?? '');
  return new Response(new Uint8Array(picture), {
    headers: {
      'Content-Type': 'image/jpeg',
      'Cache-Control': PUBLIC_CACHE,
      'Cross-Origin-Resource-Policy': 'cross-origin',
    },
  });
}
