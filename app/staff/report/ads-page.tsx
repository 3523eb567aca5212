import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { CLICK_DAYS, MAX_CONVERSION_NAME } from '../../../domain/leads/conversions';
import { counted } from '../../../domain/indian-format';
import type { Conversions } from '../../../server/records/report';
import { Alert } from '~/ui/alert';
import { ArrowLink, Button } from '~/ui/button';
import { Field } from '~/ui/field';
import { Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Panel, Panels } from '../panel';
import { ADS_PATH, REPORT_PATH } from './words';

export interface AdsPageProps {
  ready: number;
  withoutValue: number;
  leftOut: Conversions['leftOut'];
  name?: string;
  problem?: string;
}

const Reasons = styled.ul`
  && {
    padding-left: 1.25rem;
    list-style: disc;
  }
`;

const WHY: Record<keyof Conversions['leftOut'], string> = {
  noClick: 'came with no Google click ID',
  tooOld: `came more than ${CLICK_DAYS} days ago, which is too long for Google`,
  unfit: 'came with a click ID that cannot be Google’s',
};

export function AdsPage({ ready, withoutValue, leftOut, name, problem }: AdsPageProps): ReactNode {
  const reasons = (Object.keys(WHY) as (keyof typeof WHY)[]).filter((why) => leftOut[why] > 0);
  const omitted = reasons.reduce((sum, why) => sum + leftOut[why], 0);
  return (
    <Panels>
      <div>
        <ArrowLink as={Link} to={REPORT_PATH}>
          <Icon name="arrow-left" /> Back to the report
        </ArrowLink>
        <h1>Export for Google Ads</h1>
      </div>
      <p>
        Upload this file in Google Ads to tell it which clicks became work. It holds each click’s
        ID, and the lead’s reference, value and time of winning: no name, e-mail address or phone
        number.
      </p>
      {problem && <Alert>{problem}</Alert>}
      <Panel>
        <h2>{ready === 0 ? 'Nothing to export' : `${counted(ready, 'won lead')} to export`}</h2>
        {ready === 0 ? (
          <p>
            A lead is exported if it is marked Won, and came from a Google advert in the last{' '}
            {CLICK_DAYS} days.
          </p>
        ) : (
          <>
            {withoutValue > 0 && (
              <p>
                {counted(withoutValue, 'has', 'have')} no value, so Google will use the conversion
                action’s default.
              </p>
            )}
            <form action={`${ADS_PATH}/file`}>
              <Field
                name="conversion"
                label="Conversion name"
                required
                maxLength={MAX_CONVERSION_NAME}
                autoCapitalize="none"
                defaultValue={name}
                invalid={Boolean(problem)}
                hint="The name of your conversion action in Google Ads, with the same spelling and capitals."
              />
              <Button>Download the file</Button>
            </form>
            <Note>
              A later file repeats these leads, and Google turns down those that it has. Before the
              first upload, make sure that your privacy page tells visitors of it.
            </Note>
          </>
        )}
      </Panel>
      {omitted > 0 && (
        <Panel>
          <h2>{counted(omitted, 'won lead')} left out</h2>
          <Reasons>
            {reasons.map((why) => (
              <li key={why}>{`${counted(leftOut[why], 'lead')} ${WHY[why]}.`}</li>
            ))}
          </Reasons>
        </Panel>
      )}
    </Panels>
  );
}
