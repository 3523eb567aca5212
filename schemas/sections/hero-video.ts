import type { CustomValidator } from '@sanity/types';
import { publishedIdOf } from '../../domain/document-ids';

type Upload = { asset?: { _ref?: string } } | undefined;
type Companion = 'image' | 'videoWebm';
export type VideoSection = Partial<Record<'video' | Companion, Upload>>;

const fileOf = (upload: Upload): string | undefined => upload?.asset?._ref;

/** Whether the MP4 has changed since it was published, while `field` still belongs to the old one. */
export function isLeftBehind(
  field: Companion,
  draft: VideoSection,
  published: VideoSection | null,
): boolean {
  const kept = fileOf(draft[field]);
  const oldVideo = fileOf(published?.video);
  if (!kept || !oldVideo || kept !== fileOf(published?.[field])) return false;
  const newVideo = fileOf(draft.video);
  // With the MP4 removed, the still picture stands alone, but a WebM would go on playing.
  return newVideo !== oldVideo && (newVideo !== undefined || field === 'videoWebm');
}

/** Staff see their new video play, and cannot tell that some visitors still get the old scene. */
export function warnIfLeftBehind(field: Companion, warning: string): CustomValidator {
  return async (_, { document, parent, getClient }) => {
    const draft = parent as VideoSection & { _key?: string };
    if (!document?._id.startsWith('drafts.')) return true;
    const published = await getClient({ apiVersion: '2025-02-19' }).fetch<VideoSection | null>(
      '*[_id == $id][0].sections[_key == $key][0]',
      { id: publishedIdOf(document._id), key: draft._key ?? '' },
      { perspective: 'published' },
    );
    return isLeftBehind(field, draft, published) ? warning : true;
  };
}
