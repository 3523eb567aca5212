import { rebuildResult } from '../../domain/compliance/rebuild-result';
import { readTrade } from '../../domain/compliance/trades';
import { isSwitchedOff } from '../../domain/features';
import { tidyLine, tidyText } from '../../domain/forms/tidy';
import { STARTING_ACKNOWLEDGEMENT } from '../../domain/leads/acknowledgement';
import type { Job } from '../platform/jobs';
import type { Log } from '../platform/log';
import type { Acknowledging, Wording } from '../records/enquiries/mail/acknowledgement';
import { follow, type Followed } from './follow';
import { acknowledgementQuery, sectorsQuery } from './settings-queries';

const textIn = (stored: unknown): string => (typeof stored === 'string' ? tidyText(stored) : '');

/** What Settings say of the acknowledgement. It is off unless they switch it on. */
export function followAcknowledgement(
  content: Followed,
  log: Log,
): Acknowledging & Pick<Job, 'idle' | 'stop'> {
  let isOff = false;

  async function wording(): Promise<Wording | undefined> {
    const { name, acknowledgement } = (await content.fetch(acknowledgementQuery)) ?? {};
    if (acknowledgement?.send !== true) return undefined;
    return {
      subject: tidyLine(textIn(acknowledgement.subject)) || STARTING_ACKNOWLEDGEMENT.subject,
      text: textIn(acknowledgement.text) || STARTING_ACKNOWLEDGEMENT.text,
      firm: tidyLine(textIn(name)),
    };
  }

  async function read(): Promise<void> {
    isOff = !(await wording());
  }
  const job = follow(content, read, { log, failure: 'The acknowledgement could not be read.' });

  return {
    isOff: () => isOff,
    wording,
    async resultPath(claimed) {
      const settings = await content.fetch(acknowledgementQuery);
      if (isSwitchedOff(claimed, settings?.features)) return undefined;
      const trades = (await content.fetch(sectorsQuery)).flatMap((one) => readTrade(one) ?? []);
      return rebuildResult(claimed, trades);
    },
    idle: () => job.idle(),
    stop: () => job.stop(),
  };
}
