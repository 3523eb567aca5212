import { defineQuery } from 'groq';
import { readRule } from '../../domain/compliance/rules/rule';
import { signOffOf } from '../../domain/compliance/rules/sign-off';
import { isState } from '../../domain/compliance/states';
import { hasReminders } from '../../domain/features';
import type { ReminderContent } from '../../domain/reminders/entries';
import { readReminderSettings, readSource } from '../../domain/reminders/settings';
import { todayInIndia } from '../../domain/time/days';
import type { ReminderContentQueryResult } from '../../schemas/sanity-types';
import type { ContentSource } from './source';

// A sign-off is checked against the whole rule, so what is added to it takes a name of its own.
const reminderContentQuery = defineQuery(`{
  "features": *[_type == "siteSettings" && _id == "siteSettings"][0].features,
  "settings": *[_type == "reminderSettings" && _id == "reminderSettings"][0]{
    ownLeadDays, filingLeadDays, privacyNotice, contactConsent,
    kinds[]{..., "serviceSlug": service->slug.current}
  },
  "rules": *[_type == "obligation" && defined(title) && defined(slug.current)]
    | order(orderRank, _createdAt){..., "serviceSlug": services[0]->slug.current},
  "boards": *[_type == "board" && defined(title) && defined(slug.current)] | order(_createdAt){
    title, state, groundwaterBy, groundwaterAuthority
  }
}`);

function read({ features, settings, rules, boards }: ReminderContentQueryResult): ReminderContent {
  return {
    ...readReminderSettings(settings),
    isOn: hasReminders(features),
    rules: rules.map((stored) => ({
      ...readRule({ ...stored, slug: stored.slug?.current }),
      provenance: { source: readSource(stored.source), signOff: signOffOf(stored) },
      service: stored.serviceSlug,
    })),
    boards: boards.flatMap(({ state, title, ...board }) =>
      isState(state) ? { ...board, state, title: title ?? '' } : [],
    ),
  };
}

/** Every mail asks for it, so it is worked out once for each state of the content, and each day. */
const known = new WeakMap<object, { day: string; content: ReminderContent }>();

export async function readReminderContent(
  source: Pick<ContentSource, 'fetch'>,
): Promise<ReminderContent> {
  const [stored, day] = [await source.fetch(reminderContentQuery), todayInIndia()];
  const kept = known.get(stored);
  if (kept?.day === day) return kept.content;
  const content = read(stored);
  known.set(stored, { day, content });
  return content;
}
