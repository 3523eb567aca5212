import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band, Sides } from '~/ui/band';
import { ArrowLink } from '~/ui/button';
import { Card } from '~/ui/card';
import { Heading, Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { LinkPanel } from '~/ui/link-panel';
import { Masthead } from '~/ui/masthead';
import { Colours } from '../parts/colours';
import { Facts, provenanceRows } from '../parts/fact-list';
import { Invitation } from '../parts/invitation';
import { RuleLinks } from '../parts/rule-links';
import type { TradePageData } from './trade-pages.server';

const Stack = styled.div`
  display: grid;
  gap: 1.25rem;
`;

const Kind = styled(Card)`
  gap: 0.375rem;
  padding-block: 1.25rem;

  h3 {
    font-size: 1.3125rem;
  }

  b,
  strong {
    color: var(--ink);
    font-weight: 600;
  }
`;

function Variant(variant: TradePageData['variants'][number]): ReactNode {
  const {
    id,
    label,
    wording,
    category,
    pollutionIndex,
    listYear,
    page,
    exemptEntry,
    isInferred,
    doubts,
    href,
  } = variant;
  const entry = [
    `${isInferred ? 'Our' : 'CPCB’s'} entry ${id}`,
    listYear && `list of ${listYear}`,
    page && `page ${page}`,
    pollutionIndex !== null && `pollution index ${pollutionIndex}`,
  ];
  return (
    <Kind>
      <h3>{label}</h3>
      <p>
        <b>{category ? <Colours colours={[category]} /> : 'No category'}.</b>{' '}
        {exemptEntry === null
          ? 'Not exempt from consent.'
          : `Exempt from consent, at number ${exemptEntry} in the schedule.`}
      </p>
      {doubts[0] && <strong>{doubts.join(' ')}</strong>}
      <Note>
        {entry.filter(Boolean).join(', ')}: <q>{wording}</q>
      </Note>
      <ArrowLink href={href} rel="nofollow" aria-label={`This is mine: ${label}`} data-screen-only>
        This is mine
        <Icon name="arrow-right" />
      </ArrowLink>
    </Kind>
  );
}

export function TradePage(page: TradePageData): ReactNode {
  const { trail, heading, text, variants, exceptions, duties, related, provenance, disclaimer } =
    page;
  return (
    <>
      <Masthead trail={trail} heading={heading} text={text}>
        <Invitation {...page} />
      </Masthead>
      <Band>
        <Sides>
          <Heading heading={variants[1] ? `Its ${variants.length} kinds` : 'Its category'} />
          <Stack>
            {variants.map((variant) => (
              <Variant key={variant.id} {...variant} />
            ))}
            <Note>
              A category printed on your consent comes first.
              {exceptions.map(({ label, href, note }) => (
                <span key={href}>
                  {' '}
                  <a href={href}>{label}</a> {note}.
                </span>
              ))}
            </Note>
            <LinkPanel heading="Or is yours one of these?" links={related} />
          </Stack>
        </Sides>
      </Band>
      <Band>
        <Sides>
          <Heading
            heading="What applies"
            text="By the trade alone. Your area, water, waste and products can bring in more, which the check works out."
          />
          <RuleLinks groups={duties} />
        </Sides>
      </Band>
      <Band>
        <Sides>
          <Heading heading="Where this comes from" />
          <Stack>
            <Card>
              <Facts rows={provenanceRows(provenance)} />
            </Card>
            <Note>{disclaimer}</Note>
          </Stack>
        </Sides>
      </Band>
    </>
  );
}
