import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { CHECKER_LISTS } from '../../../../domain/compliance/lists';
import { CATEGORY_LISTS, STATES } from '../../../../domain/compliance/states';
import { startPath } from '../../../../domain/compliance/steps';
import { FEATURE_PATHS } from '../../../../domain/features';
import { loadFeatures } from '~/content/load.server';
import { openFeature, trailTo } from '~/features/pages/feature.server';
import { notFound } from '~/features/pages/not-found.server';
import { describePage } from '~/seo/describe-page.server';
import type { Crumb } from '~/ui/masthead';
import { groundwaterRegulator, loadBoards, type StateBoard } from '../law/boards.server';
import { checkOf, loadLaw, type OpenCheck } from '../law/law.server';
import { factsOf } from '../law/obligations.server';
import type { InvitationProps } from '../parts/invitation';
import type { LinkGroup } from '../parts/rule-links';

export interface BoardListData {
  trail: Crumb[];
  heading: string;
  text: string;
  boards: (Crumb & { note: string })[];
  meta: MetaDescriptor[];
}

export interface BoardPageData extends InvitationProps {
  trail: Crumb[];
  board: StateBoard;
  text: string;
  categories: string | null;
  groundwater: string | null;
  duties: LinkGroup[];
  calendarHref: string | null;
  disclaimer?: string;
  meta: MetaDescriptor[];
}

const named = ({ title, shortName }: StateBoard): string =>
  shortName ? `${title} (${shortName})` : title;

export async function loadBoardList(args: LoaderFunctionArgs): Promise<BoardListData> {
  const [, boards] = await Promise.all([openFeature(args, 'checker'), loadBoards(args.context)]);
  if (boards.length === 0) return notFound(args);
  const { label: heading, href: path } = CHECKER_LISTS.board;
  const text =
    'Who gives consents in each state and union territory, where to apply, and who regulates groundwater there.';
  const trail = trailTo('checker');
  return {
    trail,
    heading,
    text,
    boards: boards
      .map((board) => ({ label: STATES[board.state], href: board.path, note: named(board) }))
      .sort((a, b) => a.label.localeCompare(b.label)),
    meta: await describePage(args.context, { path, title: heading, description: text, trail }),
  };
}

function dutiesOf({ rules, board, today }: OpenCheck): LinkGroup[] {
  const linkTo = (rule: OpenCheck['rules'][number]): LinkGroup['links'][number] => {
    const [next] = factsOf(rule, today).deadlines;
    const due = next && `Next due on ${next.date}${next.confirmed ? '' : ' (to be confirmed)'}`;
    return {
      label: rule.title,
      href: rule.path,
      note: rule.isUnknownHere ? rule.caution : (due ?? rule.timing),
    };
  };
  const standing = rules.filter(({ setAside }) => !setAside);
  const own = standing.filter(({ states }) => states.length > 0);
  const national = standing.filter((rule) => !own.includes(rule));
  return [
    { title: 'Its own rules', links: own.map(linkTo) },
    {
      title: 'With this Board',
      links: national.filter(({ authority }) => authority === board?.title).map(linkTo),
    },
    {
      title: 'Groundwater',
      links: national.filter(({ onlyUnderCgwa }) => onlyUnderCgwa).map(linkTo),
    },
  ];
}

export async function loadBoardPage(args: LoaderFunctionArgs): Promise<BoardPageData> {
  const { context, params } = args;
  const [wording, law, features] = await Promise.all([
    openFeature(args, 'checker'),
    loadLaw(context),
    loadFeatures(context),
  ]);
  const board = law.boards.find(({ slug }) => slug === params.slug);
  if (!board) return notFound(args);

  const check = checkOf(new URLSearchParams({ state: board.state }), law);
  const state = STATES[board.state];
  const regulator = groundwaterRegulator(board);
  const trail = [...trailTo('checker'), CHECKER_LISTS.board];
  const text = `${board.shortName ?? 'It'} gives the consents and waste authorizations in ${state}.`;
  return {
    trail,
    board,
    text,
    startHref: startPath(check.asks, check.query),
    subject: `Consents and returns in ${state}`,
    categories:
      Object.entries(CATEGORY_LISTS).find(([name]) => name === board.categoryList)?.[1] ?? null,
    groundwater: regulator && `Regulated by ${regulator}`,
    duties: dutiesOf(check),
    calendarHref: features.calendar === false ? null : `${FEATURE_PATHS.calendar}?${check.query}`,
    disclaimer: wording.disclaimer,
    meta: await describePage(context, {
      path: board.path,
      title: named(board),
      description: `${text} Its website, what is filed with it and when, and who regulates groundwater.`,
      trail,
    }),
  };
}
