import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { Alert } from '~/ui/alert';
import { Band } from '~/ui/band';
import { Actions, ArrowLink, Button, ButtonLink } from '~/ui/button';
import { Fold } from '~/ui/fold';
import { Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Masthead } from '~/ui/masthead';
import { WithAside } from '~/ui/with-aside';
import { AnswerList, Panel } from '../parts/answer-list';
import { Warning } from './finding-card';
import { FindingGroups } from './finding-groups';
import { OnPaper } from './on-paper';
import type { Result, ResultData } from './result.server';
import { StandingTiles } from './standing-tiles';
import { StepList } from './step-list';

/** Tighter than other pages: it is read on a phone, and printed on two sheets. */
const Sheet = styled(Band)`
  --band-space: clamp(1.5rem, 4vw, 3.5rem);

  h1 {
    margin-bottom: 0.5rem;
    font-size: var(--size-heading);
  }

  section > h2 {
    margin-bottom: 0.875rem;
    font-size: clamp(1.625rem, 3vw, 2.25rem);
  }

  ${WithAside} {
    row-gap: 1rem;
    margin-top: clamp(1.75rem, 4vw, 3.5rem);
  }

  ${Actions} {
    gap: 0.625rem;
    margin-block: 1.25rem;
  }

  ${Panel} {
    margin-bottom: 0.75rem;
  }

  #answers {
    padding-block: 0.25rem;

    summary {
      font-weight: 600;
    }

    details p {
      padding-block: 0.5rem 1rem;
    }
  }

  @media print {
    --band-space: 0.375rem;
    --size-small: 9pt;
    background: none;
    font-size: 9pt;
    line-height: 1.35;

    h1 {
      font-size: 18pt;
    }

    section > h2 {
      margin-bottom: 0.375rem;
      font-size: 13pt;
      break-after: avoid;
    }

    ${Note} {
      max-width: none;
    }

    ${WithAside} {
      display: block;
      margin-top: 0.875rem;
    }
  }
`;

/** How to leave less in doubt. */
function Settle({ settle, groups, restHref }: Result): ReactNode {
  const doubtful = groups['may-apply'].length;
  return (
    settle && (
      <>
        <p>
          One more answer could settle{' '}
          {doubtful > 1 ? `${settle.count} of the ${doubtful} rules` : 'the one rule'} that may
          apply:
        </p>
        <ArrowLink href={settle.href}>
          {settle.label}
          <Icon name="arrow-right" />
        </ArrowLink>
        {restHref && (
          <Note>
            Or <a href={restHref}>go through all the questions that are left</a>.
          </Note>
        )}
      </>
    )
  );
}

function Aside(result: Result): ReactNode {
  const { settle, answers, address } = result;
  const fromTrade = answers.filter(
    ({ question, isFromTrade }) => isFromTrade && question !== 'category',
  );
  return (
    <div data-screen-only>
      {settle && !settle.isStep && (
        <Panel>
          <Settle {...result} />
        </Panel>
      )}
      <Panel id="answers">
        <Fold>
          <summary>See or change your answers</summary>
          <AnswerList answers={answers.filter((answer) => !fromTrade.includes(answer))} />
          <Note>
            The <a href={address}>address of this page</a> holds your answers. Bookmark it, or send
            it to a colleague.
          </Note>
        </Fold>
        {fromTrade[0] && <AnswerList answers={fromTrade} />}
      </Panel>
    </div>
  );
}

export function ResultPage({ trail, result, problems }: ResultData): ReactNode {
  const { name, phone, email } = useSite().settings;
  if (!result) {
    return (
      <>
        <Masthead trail={trail} heading="An answer needs another look" />
        <Band>
          <Alert>
            {problems.map(({ label, href }) => (
              <p key={label}>
                <a href={href}>{label}</a>
              </p>
            ))}
          </Alert>
        </Band>
      </>
    );
  }

  const {
    heading,
    text,
    disclaimer,
    steps,
    warnings,
    answers,
    address,
    enquiryHref,
    calendarHref,
    reminders,
  } = result;
  return (
    <>
      <Sheet dark data-masthead>
        {/* The header is not printed, and a sheet that is passed around should say whom to ask. */}
        <OnPaper>
          <b>{[name, phone, email].filter(Boolean).join(' · ')}</b>
        </OnPaper>
        <h1>{heading}</h1>
        <Note>{text}</Note>
        <StandingTiles {...result} />
      </Sheet>
      <Sheet>
        {warnings.map((warning) => (
          <Warning key={warning}>{warning}</Warning>
        ))}
        {(steps[0] || result.settle) && (
          <section aria-labelledby="next">
            <h2 id="next">What to do next</h2>
            <StepList steps={steps}>
              {result.settle?.isStep && (
                <li data-screen-only>
                  <h3>Tell us a little more</h3>
                  <Settle {...result} />
                </li>
              )}
            </StepList>
          </section>
        )}
        <Actions data-screen-only>
          <ButtonLink href={enquiryHref} rel="nofollow">
            Discuss this with us
            <Icon name="arrow-right" />
          </ButtonLink>
          {reminders && (
            <ButtonLink $outline href={reminders.href} rel="nofollow">
              {reminders.label}
            </ButtonLink>
          )}
          {calendarHref && (
            <ButtonLink $outline href={calendarHref}>
              Add my dates to a calendar
            </ButtonLink>
          )}
          <Button type="button" $outline data-print data-needs-script>
            Print
          </Button>
        </Actions>
        <WithAside>
          <div>
            <FindingGroups {...result} />
          </div>
          <Aside {...result} />
        </WithAside>
        <OnPaper>
          <b>Your answers.</b> {answers.map(({ title, answer }) => `${title}: ${answer}. `)}
          {address}
        </OnPaper>
        <Note style={{ marginTop: '1rem' }}>{disclaimer}</Note>
      </Sheet>
    </>
  );
}
