import type { ReactNode } from 'react';
import { Band, Sides } from '~/ui/band';
import { Heading } from '~/ui/heading';
import { Masthead } from '~/ui/masthead';
import { Colours } from '../parts/colours';
import { Directory } from '../parts/directory';
import { TradeFinder } from './trade-finder';
import type { TradeListData } from './trade-pages.server';

export function TradeListPage({ trail, heading, text, finder, trades }: TradeListData): ReactNode {
  return (
    <>
      <Masthead trail={trail} heading={heading} text={text} />
      <Band style={{ paddingBlock: '3rem' }} data-screen-only>
        <Sides style={{ rowGap: 0 }}>
          <Heading heading="Check your own site" />
          <TradeFinder {...finder} />
        </Sides>
      </Band>
      <Band>
        <h2 style={{ marginBottom: '2rem' }}>Every trade, from A to Z</h2>
        <Directory
          entries={trades.map(({ colours, ...link }) => ({
            ...link,
            note: <Colours colours={colours} />,
          }))}
        />
      </Band>
    </>
  );
}
