import type { PreviewConfig } from 'sanity';
import { ContentIcon } from './content-icon';

/** Shows an entry in lists by the icon that was chosen for it. */
export function previewWithIcon(preview: PreviewConfig | undefined): PreviewConfig {
  return {
    select: { ...preview?.select, icon: 'icon' },
    prepare: ({ title, subtitle, icon }: Record<string, string | undefined>) => ({
      title,
      subtitle,
      media: icon ? <ContentIcon name={icon} /> : undefined,
    }),
  };
}
