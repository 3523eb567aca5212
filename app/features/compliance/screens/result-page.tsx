import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { Alert } from '~/ui/alert';
import { Band } from '~/ui/band';
import { Actions, Button, ButtonLink } from '~/ui/button';
import { Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Masthead } from '~/ui/masthead';
import { WithAside } from '~/ui/with-aside';
import type { ResultData } from '../result.server';
import { AnswerList } from './answer-list';
import { FindingCard, Warning } from './finding-card';
import { Overview } from './overview';

const Report = styled(Band)`
  padding-top: clamp(2rem, 4vw, 3.5rem);

  section {
    margin-top: 3.5rem;
  }

  [data-group] {
    --verdict: var(--edge);
  }

  [data-group='applies'] {
    --verdict: var(--leaf);
  }

  [data-group='may-apply'] {
    --verdict: #c98a1b;
  }

  dl + p {
    margin-top: 1rem;
  }

  @media print {
    section {
      margin-top: 1.25rem;
    }

    h2 {
      break-after: avoid;
    }

    dl + p a::after {
      content: ', ' attr(href) ',';
    }

    ${WithAside} {
      display: block;
    }
  }
`;

/** The header is not printed, and a sheet that is passed around should say whose it is. */
const PrintedBy = styled.p`
  font-weight: 600;

  @media screen {
    display: none;
  }
`;

export function ResultPage({ trail, result, problems }: ResultData): ReactNode {
  const firm = useSite().settings.name;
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
    groups,
    warnings,
    answers,
    address,
    enquiryHref,
    calendarHref,
  } = result;
  const discuss = (
    <ButtonLink href={enquiryHref} rel="nofollow" data-screen-only>
      Discuss this with us
      <Icon name="arrow-right" />
    </ButtonLink>
  );
  return (
    <>
      <Masthead trail={trail} heading={heading} text={text}>
        {discuss}
        {calendarHref && (
          <ButtonLink $outline href={calendarHref} data-screen-only>
            <Icon name="calendar-check" />
            Add my dates to a calendar
          </ButtonLink>
        )}
        <Button type="button" $outline data-print data-needs-script data-screen-only>
          Print
        </Button>
        <PrintedBy>{firm}</PrintedBy>
      </Masthead>
      <Report>
        <WithAside>
          <div>
            <Overview {...result} />
            {warnings.map((warning) => (
              <Warning key={warning}>{warning}</Warning>
            ))}
            <Note>
              {disclaimer}{' '}
              <a href="#answers" data-screen-only>
                See or change your answers
              </a>
            </Note>
            {groups.map(({ verdict, title, findings }) => (
              <section key={verdict} aria-labelledby={verdict} data-group={verdict}>
                <h2 id={verdict}>{title}</h2>
                {findings.map((finding) => (
                  <FindingCard key={finding.path} {...finding} />
                ))}
                {!findings[0] && (
                  <Note>None of the rules that we checked falls in this group.</Note>
                )}
              </section>
            ))}
            <Actions>{discuss}</Actions>
          </div>
          <AnswerList answers={answers}>
            <Note>
              The <a href={address}>address of this page</a> holds your answers. Bookmark it, or
              send it to a colleague.
            </Note>
          </AnswerList>
        </WithAside>
      </Report>
    </>
  );
}
