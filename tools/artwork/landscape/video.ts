import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { landscape } from './landscape';
import type { View } from './views';

const FRAME_RATE = 24;
export const FRAMES = 10 * FRAME_RATE;

// The only key frame is the first. It gets most of the bytes, so that it keeps the sky's grain.
const CODECS = {
  mp4: '-c:v libx264 -preset medium -crf 23 -x264-params aq-mode=3:ipratio=2:deblock=-1,-1 -level 4.0 -movflags +faststart',
  webm: '-c:v libvpx-vp9 -crf 19 -b:v 0 -cpu-used 4 -row-mt 1',
};

// Untagged, the colours are guessed, and the video would not match its poster.
const COLOUR =
  '-vf scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1';

export async function video(view: View, format: keyof typeof CODECS): Promise<Buffer> {
  const frameAt = await landscape(view);
  async function* frames(): AsyncGenerator<Uint8Array> {
    for (let frame = 0; frame < FRAMES; frame++) {
      yield new Uint8Array((await frameAt(frame / FRAMES)).pixels.buffer);
    }
  }
  // Both formats seek back to write their index, which a pipe does not allow.
  const folder = await mkdtemp(join(tmpdir(), 'artwork-'));
  const file = join(folder, `loop.${format}`);
  const input = `-f rawvideo -pix_fmt rgb24 -s ${view.width}x${view.height} -r ${FRAME_RATE} -i -`;
  const options = `-v error ${input} ${COLOUR} ${CODECS[format]} -g ${FRAMES} -an -fflags +bitexact`;
  try {
    const ffmpeg = spawn('ffmpeg', [...options.split(' '), file], {
      stdio: ['pipe', 'inherit', 'inherit'],
    });
    await once(ffmpeg, 'spawn').catch((cause: unknown) => {
      throw new Error('Drawing the video needs ffmpeg on the PATH.', { cause });
    });
    await Promise.all([pipeline(frames(), ffmpeg.stdin), once(ffmpeg, 'close')]);
    if (ffmpeg.exitCode !== 0) throw new Error(`ffmpeg could not encode the ${format} video.`);
    return await readFile(file);
  } finally {
    await rm(folder, { recursive: true });
  }
}
