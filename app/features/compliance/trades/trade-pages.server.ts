import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { tradePath } from '../../../../domain/addresses/paths';
import { coloursOf, showColours } from '../../../../domain/compliance/standing';
import { STATES } from '../../../../domain/compliance/states';
import { checkerPath, tradeChoicePath } from '../../../../domain/compliance/steps';
import type { Category, Sector, Trade } from '../../../../domain/compliance/trades';
import { openFeature, trailTo } from '~/features/pages/feature.server';
import { notFound } from '~/features/pages/not-found.server';
import { describePage } from '~/seo/describe-page.server';
import { CHECKER_LISTS } from '../../../../domain/compliance/lists';
import type { Crumb } from '~/ui/masthead';
import { loadLaw } from '../law/law.server';
import type { Provenance } from '../law/provenance';
import { loadTradeNotes, loadTrades } from '../law/trades.server';
import { doubtsAbout } from '../parts/category-words';
import type { InvitationProps } from '../parts/invitation';
import type { LinkGroup } from '../parts/rule-links';
import { dutiesOf } from './duties.server';
import { finderOf, type FinderData } from './finder-data';

export interface TradeListData {
  trail: Crumb[];
  heading: string;
  text: string;
  finder: FinderData;
  trades: (Crumb & { colours: Category[] })[];
  meta: MetaDescriptor[];
}

export interface TradePageData extends InvitationProps {
  trail: Crumb[];
  heading: string;
  text: string;
  variants: (Sector & { doubts: string[]; href: string })[];
  /** The states in which these colours do not hold, or are added to. */
  exceptions: (Crumb & { note: string })[];
  duties: LinkGroup[];
  related: Crumb[];
  provenance: Provenance;
  disclaimer?: string;
  meta: MetaDescriptor[];
}

export async function loadTradeList(args: LoaderFunctionArgs): Promise<TradeListData> {
  const [, trades] = await Promise.all([openFeature(args, 'checker'), loadTrades(args.context)]);
  if (trades.length === 0) return notFound(args);
  const { label: heading, href: path } = CHECKER_LISTS.trade;
  const text = `The category that the Central Pollution Control Board (CPCB) gives to each of ${trades.length} trades. One that is not here is not White for that reason: your Board decides. A state can have a list of its own.`;
  const trail = trailTo('checker');
  return {
    trail,
    heading,
    text,
    finder: finderOf(trades),
    trades: trades
      .map(({ title, slug, sectors }) => ({
        label: title,
        href: tradePath(slug),
        colours: coloursOf(sectors),
      }))
      .sort((a, b) => a.label.localeCompare(b.label)),
    meta: await describePage(args.context, { path, title: heading, description: text, trail }),
  };
}

function inShort({ sectors }: Trade): string {
  const colours = coloursOf(sectors);
  const exempt = sectors.filter(({ exemptEntry }) => exemptEntry !== null).length;
  const whose = sectors.every(({ isInferred }) => isInferred) ? 'We take it to be' : 'CPCB puts it';
  return [
    colours[0] &&
      `${whose} in the ${showColours(colours)} category${colours[1] ? ', by the kind of unit' : ''}.`,
    exempt === 0 && 'It is not exempt from consent.',
    exempt === sectors.length && 'It is in the schedule of activities that need no consent.',
    exempt > 0 &&
      exempt < sectors.length &&
      `Of its ${sectors.length} kinds, ${exempt} ${exempt > 1 ? 'are' : 'is'} exempt from consent.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export async function loadTradePage(args: LoaderFunctionArgs): Promise<TradePageData> {
  const { context, params } = args;
  const [wording, law] = await Promise.all([openFeature(args, 'checker'), loadLaw(context)]);
  const trade = law.trades.find(({ slug }) => slug === params.slug);
  if (!trade) return notFound(args);

  const { provenance, related } = await loadTradeNotes(context, trade);
  const trail = [...trailTo('checker'), CHECKER_LISTS.trade];
  const text = inShort(trade);
  return {
    trail,
    heading: trade.title,
    text,
    startHref: tradeChoicePath(trade.slug),
    subject: `Consents and returns: ${trade.title}`,
    variants: trade.sectors.map((sector) => ({
      ...sector,
      doubts: doubtsAbout([sector]),
      href: checkerPath('state', undefined, { sector: sector.id }),
    })),
    exceptions: law.boards
      .filter(({ categoryList }) => categoryList === 'own' || categoryList === 'extended')
      .map(({ state, path, categoryList }) => ({
        label: STATES[state],
        href: path,
        note:
          categoryList === 'own'
            ? 'has its own list, so these colours do not hold there'
            : 'adds sectors of its own',
      })),
    duties: dutiesOf(trade, law),
    related: related.map(({ title, slug }) => ({ label: title, href: tradePath(slug) })),
    provenance,
    disclaimer: wording.disclaimer,
    meta: await describePage(context, {
      path: tradePath(trade.slug),
      title: `${trade.title}: pollution category`,
      description: `${trade.title}. ${text}`,
      trail,
    }),
  };
}
