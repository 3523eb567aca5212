import type { LoaderFunctionArgs } from '@remix-run/node';
import { PUBLIC_CACHE } from '~/content/headers';
import { prepare } from '~/content/prepare.server';
import { loadSite } from '~/content/site.server';
import { allPages } from '~/seo/listed-pages.server';
import { shareImagePath } from '~/seo/share-image-path';

function jpeg(picture: Buffer, caching: string): Response {
  return new Response(new Uint8Array(picture), {
    headers: {
      'Content-Type': 'image/jpeg',
      'Cache-Control': caching,
      'Cross-Origin-Resource-Policy': 'cross-origin',
    },
  });
}

/** The picture that staff chose, or else the title. Only a page has one, so each is made once. */
export async function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  const { pathname } = new URL(request.url);
  const page = (await allPages(context)).find(({ path }) => shareImagePath(path) === pathname);
  if (!page) return new Response('Not found\n', { status: 404 });

  const chosen = prepare(page.image, { assets: context.content.assets, features: null });
  try {
    if (chosen?.src) return jpeg(await context.shareImages.from(chosen.src), PUBLIC_CACHE);
  } catch (error) {
    context.log.warn({ err: error }, 'A share picture could not be fetched, so one was drawn');
  }
  const { settings, palette } = await loadSite(context);
  const drawn = await context.shareImages.draw(page.title, settings.name ?? '', palette);
  return jpeg(drawn, chosen?.src ? 'no-store' : PUBLIC_CACHE);
}
