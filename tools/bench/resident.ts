import { readdirSync, readFileSync } from 'node:fs';

/** A process can end between being listed and being read. */
function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** The daily backup is a child too, but no part of any load. */
function pictureProcessesOf(pid: number): number[] {
  const parentOf = (other: string) => /\) \S (\d+)/.exec(read(`/proc/${other}/stat`))?.[1];
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && parentOf(name) === String(pid))
    .filter((name) => read(`/proc/${name}/cmdline`).includes('pictures.js'))
    .map(Number);
}

function kilobytes(text: string, field: string): number {
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(text)?.[1] ?? 0);
}

export function mustHaveProc(): void {
  if (process.platform !== 'linux') throw new Error('This part reads /proc, so it needs Linux.');
}

/**
 * The resident memory of a server and its process for pictures together. A file that both have
 * mapped, such as Node itself, is in memory once, and counts as much as either holds of it.
 */
export function residentMb(pid: number): number {
  mustHaveProc();
  let own = 0;
  const shared = new Map<string, number>();
  for (const each of [pid, ...pictureProcessesOf(pid)]) {
    for (const mapping of read(`/proc/${each}/smaps`).split(/^(?=[\da-f]+-[\da-f]+ )/m)) {
      const [, , offset, device, inode] = mapping.split(' ', 5);
      const place = `${device} ${inode} ${offset}`;
      const anonymous = kilobytes(mapping, 'Anonymous');
      own += anonymous;
      shared.set(place, Math.max(shared.get(place) ?? 0, kilobytes(mapping, 'Rss') - anonymous));
    }
  }
  return [...shared.values()].reduce((sum, size) => sum + size, own) / 1024;
}

/** The most that one process has ever held, which no sampling can miss. */
export function highestMb(pid: number): number {
  mustHaveProc();
  return kilobytes(read(`/proc/${pid}/status`), 'VmHWM') / 1024;
}
