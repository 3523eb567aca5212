import type { Service, ServiceGroup } from '../../schemas/sanity-types';
import { picture, type PictureName } from './assets';
import type { Seed } from './document';
import { markdown } from './markdown';
import { questions, reference } from './parts';

/** A service needs a slug, a title and a subtitle. Its page shows whatever else it has. */
export interface ServiceEntry extends Pick<
  Seed<Service>,
  'icon' | 'cardTitle' | 'cardSubtitle' | 'haveReady' | 'sections'
> {
  slug: string;
  title: string;
  subtitle: string;
  picture?: PictureName;
  /** Markdown. */
  whoNeedsIt?: string;
  /** Each step's title, with its text. */
  whatWeDo?: Record<string, string>;
  /** Each question, with its answer in Markdown. */
  questions?: Record<string, string>;
  /** Slugs of other services. */
  related?: string[];
}

export interface GroupEntry {
  slug: string;
  title: string;
  text: string;
  services: ServiceEntry[];
}

export function serviceReference(slug: string): ReturnType<typeof reference> {
  return reference(`service-${slug}`);
}

export function groupDocument({ slug, title, text }: GroupEntry): Seed<ServiceGroup> {
  return { _id: `group-${slug}`, _type: 'serviceGroup', title, text };
}

export function serviceDocuments(group: GroupEntry): Seed<Service>[] {
  return group.services.map(({ slug, picture: pictureName, ...entry }) => ({
    ...entry,
    _id: `service-${slug}`,
    _type: 'service',
    slug: { _type: 'slug', current: slug },
    group: reference(groupDocument(group)._id),
    image: pictureName && picture(pictureName),
    whoNeedsIt: entry.whoNeedsIt ? markdown(entry.whoNeedsIt) : undefined,
    whatWeDo:
      entry.whatWeDo &&
      Object.entries(entry.whatWeDo).map(([title, text]) => ({ _type: 'point', title, text })),
    questions: entry.questions && questions(entry.questions),
    related: entry.related?.map(serviceReference),
    confirmed: false,
  }));
}
