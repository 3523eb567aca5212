import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { Lead } from '~/ui/heading';
import { TradeFinder } from '../trades/trade-finder';
import { OtherWays } from './other-ways';
import { StepFrame } from './step-frame';
import type { TradeStepData } from './trade-step.server';

export function TradeStepPage({
  finder,
  problem,
  current,
  otherwise,
  ...place
}: TradeStepData): ReactNode {
  return (
    <StepFrame {...place}>
      {problem && <Alert>{problem}</Alert>}
      {current && (
        <Lead>
          You chose <a href={current.href}>{current.label}</a>. Go on with that, or look for
          another.
        </Lead>
      )}
      <TradeFinder {...finder} />
      <OtherWays heading="If you cannot find yours" links={otherwise} />
    </StepFrame>
  );
}
