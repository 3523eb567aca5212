/** The process that decodes and draws pictures. platform/picture-process.ts starts and ends it. */
import sharp from 'sharp';
import { inspectImage } from './dataset/assets/inspect-image';
import { eraseLocation } from './dataset/assets/location';
import { render } from './dataset/assets/render';
import type * as Share from './http/share-image/draw';
import { drawIcons } from './http/share-image/icons';
import type { PictureJob, PictureOutcome } from './platform/picture-process';

/** Loaded on first use: few jobs need the font library. */
const share = () => import('./http/share-image/draw');

const WORK: Record<string, (...args: never[]) => Promise<unknown>> = {
  render,
  inspectImage,
  eraseLocation,
  drawIcons,
  drawShareImage: async (...args: Parameters<typeof Share.drawShareImage>) =>
    (await share()).drawShareImage(...args),
  fitShareImage: async (picture: Uint8Array) => (await share()).fitShareImage(picture),
};

// Each picture is made once and then kept, so libvips's own cache would only hold memory.
sharp.cache(false);
sharp.concurrency(1);

async function outcomeOf({ name, args }: PictureJob): Promise<PictureOutcome> {
  try {
    const work = WORK[name];
    if (!work) throw new Error(`There is no picture work called ${name}.`);
    return { result: await work(...(args as never[])) };
  } catch (error) {
    return { error: error as Error, fields: { ...(error as Error) } };
  }
}

// A picture's buffers are freed by a collection, and too little happens here to set one off.
process.on('message', (job: PictureJob) => {
  void outcomeOf(job).then((outcome) => process.send?.(outcome, () => gc?.()));
});
process.on('disconnect', () => process.exit());
// Ctrl-C and systemd signal every process, and the server still has its last requests to answer.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
