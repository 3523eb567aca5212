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
  const rows = {
    Category: category && (
      <b>
        <Colours colours={[category]} />
      </b>
    ),
    'In doubt': doubts.join(' '),
    Consent:
      exemptEntry === null ? 'Not exempt' : `Exempt, at number ${exemptEntry} in the schedule`,
    [isInferred ? 'Our entry' : 'CPCB’s entry']: [
      id,
      listYear && `${listYear} list`,
      page && `page ${page}`,
    ]
      .filter(Boolean)
      .join(', '),
    'Official wording': wording,
    'Pollution index': pollutionIndex?.toString(),
  };
  return (
    <Card>
      <h3>{label}</h3>
      <Facts rows={rows} />
      <ArrowLink href={href} rel="nofollow" aria-label={`This is mine: ${label}`} data-screen-only>
        This is mine
        <Icon name="arrow-right" />
      </ArrowLink>
    </Card>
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
