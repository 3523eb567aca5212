import { ADDRESSED, addressOf, isAddressed } from '../../../domain/addresses/addresses';
import { isState, STATES } from '../../../domain/compliance/states';
import { coloursAmong, readTrade } from '../../../domain/compliance/trades';
import {
  FEATURE_NAMES,
  FEATURE_PATHS,
  REMINDERS_NAME,
  REMINDERS_PATH,
} from '../../../domain/features';
import type {
  FeaturePagesQueryResult,
  SearchTextQueryResult,
  SiteQueryResult,
} from '../../../schemas/sanity-types';
import { textOf } from './text-of';
import { showColours } from '../../../domain/compliance/standing';

/** A page as search knows it. */
export interface Entry {
  path: string;
  kind: string;
  /** Its score is multiplied by this. */
  weight?: number;
  /** One of many alike, such as a trade. It is found by what tells it from the others. */
  isListed?: boolean;
  sample?: boolean;
  title: string;
  /** What else people call it, one a line. These are searched, and never shown. */
  names?: string;
  summary: string;
  /** One paragraph a line. */
  body: string;
}

type Stored = SearchTextQueryResult[number];
type Text = Pick<Entry, 'names' | 'summary' | 'body'>;

/** CPCB's wording is left out: it is long, and names fuels and what a row excludes. */
function tradeText({ _id, title, slug, names, variants }: Stored): Text | undefined {
  const trade = readTrade({ _id, title, slug: slug?.current ?? null, names, variants });
  if (!trade) return undefined;
  const { sectors } = trade;
  const colours = coloursAmong(sectors);
  const sentences = [
    colours.length > 0 && `National pollution category: ${showColours(colours)}.`,
    colours.length > 1 && 'It depends on the variant.',
    sectors.some(({ doubt, isInferred }) => doubt ?? isInferred) && 'Read the caution on its page.',
  ];
  return {
    names: textOf([trade.names, sectors.map((sector) => sector.names)]),
    summary: sentences.filter(Boolean).join(' '),
    body: textOf(sectors.map(({ id }) => id)),
  };
}

function boardText({ shortName, state, content }: Stored): Text {
  const place = isState(state) ? STATES[state] : 'its state';
  return {
    names: textOf([shortName, isState(state) && place]),
    summary: `${shortName ?? 'It'} gives consents in ${place}. See how to reach it, and who regulates groundwater there.`,
    body: textOf(content),
  };
}

/** Fields that are searched apart from the body, or that a visitor does not read. */
const NOT_BODY = ['title', 'subtitle', 'summary', 'seo', 'lang', 'orderRank'];

function bodyOf({ content }: Stored): string {
  return textOf(
    Object.entries(content).flatMap(([name, value]: [string, unknown]) =>
      NOT_BODY.includes(name) ? [] : { [name]: value },
    ),
  );
}

function textIn(stored: Stored): Text | undefined {
  if (stored._type === 'trade') return tradeText(stored);
  if (stored._type === 'board') return boardText(stored);
  return { summary: textOf(stored.summary), body: bodyOf(stored) };
}

/** A rule for some states should not lead a search that names none of them. */
const SOME_STATES_WEIGHT = 0.3;

export function entryOf(stored: Stored): Entry | undefined {
  const { _type, title, sample } = stored;
  const path = addressOf(stored);
  const searched = isAddressed(_type) && ADDRESSED[_type].search;
  const text = textIn(stored);
  if (!path || !searched || !text) return undefined;
  const local = stored.states?.length ? { weight: SOME_STATES_WEIGHT } : {};
  return { path, ...searched, ...local, sample: sample === true, title: textOf(title), ...text };
}

const SEARCHED_FEATURES = ['checker', 'calendar', 'insights', 'projects'] as const;

export function featureEntries(pages: FeaturePagesQueryResult): Entry[] {
  return SEARCHED_FEATURES.map((feature) => ({
    path: FEATURE_PATHS[feature],
    ...ADDRESSED.page.search,
    title: FEATURE_NAMES[feature],
    summary: textOf(pages?.[feature]?.text),
    body: textOf([pages?.[feature]?.eyebrow, pages?.[feature]?.heading]),
  }));
}

export const REMINDERS_ENTRY: Entry = {
  path: REMINDERS_PATH,
  ...ADDRESSED.page.search,
  title: REMINDERS_NAME,
  summary: 'Be reminded before your own dates. It is free, and needs no account.',
  body: 'Remind me: alerts and alarms',
};

/** The contact page shows these from Settings, so they are in no document of its own. */
export function contactText(settings: SiteQueryResult['settings']): Text {
  const details = [
    ['Phone', settings?.phone],
    ['WhatsApp', settings?.whatsapp],
    ['E-mail', settings?.email],
    ['Address', settings?.address],
  ].filter(([, detail]) => detail);
  const inALine = (value: unknown): string => textOf(value).replace(/,?\s*\n/g, ', ');
  return {
    names:
      'phone number, telephone, mobile, call, WhatsApp, e-mail, email id, office address, location',
    summary: details.map(([label, detail]) => `${label}: ${inALine(detail)}.`).join(' '),
    body: (settings?.offices ?? [])
      .map(
        (office) => `${inALine([office?.title, office?.address, office?.phone, office?.hours])}.`,
      )
      .join('\n'),
  };
}

/** An entry with more to be found by. A summary takes the place of its own, which joins its body. */
export function withText(entry: Entry, { names, summary, body }: Partial<Text>): Entry {
  const lines = (...all: (string | undefined)[]): string => all.filter(Boolean).join('\n');
  return {
    ...entry,
    names: lines(entry.names, names),
    summary: summary || entry.summary,
    body: lines(summary && entry.summary, body, entry.body),
  };
}
