import { findingsOf, withOneClearance, type Finding } from '../../../../domain/compliance/findings';
import { isUsual } from '../../../../domain/compliance/priorities';
import type { Trade } from '../../../../domain/compliance/trades';
import { checkOf, type OpenCheck, type PublishedLaw } from '../law/law.server';
import type { Obligation } from '../law/obligations.server';
import type { LinkGroup } from '../parts/rule-links';

type Test = (finding: Finding, check: OpenCheck) => boolean;

const applies: Test = ({ verdict }) => verdict === 'applies';

/** What the published rules say of a trade, with nothing else known but the stage. */
export function dutiesOf({ sectors }: Trade, law: PublishedLaw): LinkGroup[] {
  const at = (stage: string) =>
    sectors.map(({ id }) => {
      const check = checkOf(new URLSearchParams({ sector: id, stage, ec: 'no' }), law);
      return { id, check, findings: withOneClearance(findingsOf(check), check.answers) };
    });
  const listed = new Set<string>();

  function group(title: string, kinds: ReturnType<typeof at>, test: Test): LinkGroup {
    const found = new Map<string, { rule: Obligation; ids: string[] }>();
    for (const { id, check, findings } of kinds) {
      for (const { rule } of findings.filter((each) => !each.isComing && test(each, check))) {
        if (!listed.has(rule.slug))
          found.set(rule.slug, { rule, ids: [...(found.get(rule.slug)?.ids ?? []), id] });
      }
    }
    for (const slug of found.keys()) listed.add(slug);
    const links = [...found.values()].map(({ rule, ids }) => {
      const only = ids.length < sectors.length && `For ${ids.join(', ')} only`;
      return {
        label: rule.title,
        href: rule.path,
        note: [only, rule.form ?? rule.timing].filter(Boolean).join('. '),
      };
    });
    return { title, links };
  }

  const planned = at('planned');
  const toOperate = group(
    'To operate',
    at('operating'),
    (finding, check) => applies(finding, check) && !finding.rule.isClearance,
  );
  return [group('To set up', planned, applies), toOperate, group('Often too', planned, isUsual)];
}
