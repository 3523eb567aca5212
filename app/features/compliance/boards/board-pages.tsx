import type { ReactNode } from 'react';
import { Band, Sides } from '~/ui/band';
import { ArrowLink } from '~/ui/button';
import { Card } from '~/ui/card';
import { Heading, Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Masthead } from '~/ui/masthead';
import { Directory } from '../parts/directory';
import { Facts, provenanceRows } from '../parts/fact-list';
import { Invitation } from '../parts/invitation';
import { RuleLinks } from '../parts/rule-links';
import type { BoardListData, BoardPageData } from './board-pages.server';

export function BoardListPage({ trail, heading, text, boards }: BoardListData): ReactNode {
  return (
    <>
      <Masthead trail={trail} heading={heading} text={text} />
      <Band>
        <Directory entries={boards} />
      </Band>
    </>
  );
}

export function BoardPage(page: BoardPageData): ReactNode {
  const { trail, board, text, categories, groundwater, duties, calendarHref, disclaimer } = page;
  const { title, website, portal, differences, provenance } = board;
  const rows = {
    Website: website && <a href={website}>{website}</a>,
    'Consent portal': portal?.href ? (
      <a href={portal.href}>{portal.label}</a>
    ) : (
      portal &&
      `${portal.label}. We have no confirmed address for it, so start from the Board’s website.`
    ),
    Categories: categories,
    Groundwater: groundwater,
    'What differs here': differences,
    ...provenanceRows(provenance),
  };
  return (
    <>
      <Masthead trail={trail} heading={title} text={text}>
        <Invitation {...page} />
      </Masthead>
      <Band>
        <Sides>
          <Heading heading="At a glance" />
          <Card>
            <Facts rows={rows} />
          </Card>
        </Sides>
      </Band>
      <Band>
        <Sides>
          <Heading
            heading="What applies here"
            text="Which of these are yours depends on your trade and your site."
          />
          <div>
            <RuleLinks groups={duties} />
            {calendarHref && (
              <ArrowLink href={calendarHref} rel="nofollow">
                The filing calendar for this state
                <Icon name="arrow-right" />
              </ArrowLink>
            )}
            <Note>{disclaimer}</Note>
          </div>
        </Sides>
      </Band>
    </>
  );
}
