// Between two imports, staff may publish, unpublish or delete what the first one gave them, and so
// may WordPress's writers. The ledger of what WordPress last said tells which of them did.

import { draftIdOf } from '../../../../domain/document-ids';
import { readTimestamp } from '../../../../domain/schedule';
import { stamp } from '../../../../domain/time/clock';
import type { Entry } from '../../document';
import { IMPORT_LEDGER } from '../../ledger';
import type { Problem } from '../../problem';
import type { Read, Surroundings } from '../read';
import { describeShown, whenShown, type Arrival, type Shown } from './shown';

/** How a document stands once the import is done. */
export interface Standing {
  shown: Shown | 'deleted';
  note?: string;
}

const written = (shown: Shown): string => (typeof shown === 'string' ? shown : stamp(shown.at));

function read(text: unknown): Shown {
  const at = readTimestamp(text);
  return at === undefined ? (text === 'now' ? 'now' : 'never') : { at };
}

const scheduleIdOf = (id: string): string => `schedule.${id}`;

/** Lays one old site's documents over what earlier imports of it have left. */
export class Settlement {
  readonly entries: Entry[] = [];
  readonly problems: Problem[] = [];
  readonly #superseded: string[] = [];
  readonly #ledgerId: string;
  readonly #said: Map<string, Shown>;

  constructor(
    prefix: string,
    private readonly surroundings: Surroundings,
  ) {
    this.#ledgerId = `${IMPORT_LEDGER}.${prefix}`;
    const { given } = surroundings.existing.get(this.#ledgerId) ?? { given: [] };
    const lines = (Array.isArray(given) ? given : []).map((line) => String(line).split(' '));
    this.#said = new Map(lines.map(([id = '', shown]) => [id, read(shown)]));
  }

  /** How visitors are shown a document now, if it is here at all. */
  shownHere(id: string): Shown | undefined {
    const { existing } = this.surroundings;
    if (existing.has(id)) return 'now';
    return existing.has(draftIdOf(id)) ? read(existing.get(scheduleIdOf(id))?.at) : undefined;
  }

  add(arrival: Arrival): Standing {
    const { document, shown, line } = arrival;
    const { _id: id, _type } = document;
    const { ifExists, existing } = this.surroundings;
    const [said, here] = [this.#said.get(id), this.shownHere(id)];
    if (!here) return said && ifExists !== 'replace' ? { shown: 'deleted' } : this.#put(arrival);

    const isNews = said && written(said) !== written(shown) && written(here) !== written(shown);
    if (isNews && _type !== 'article' && _type !== 'page') {
      // It serves the posts of every part of an export, so it is only ever shown sooner.
      const draft = here !== 'now' && existing.get(draftIdOf(id));
      if (draft && whenShown(shown) < Math.min(whenShown(here), whenShown(said))) {
        const { _rev, _updatedAt, _system, ...edited } = draft;
        return this.#put({ ...arrival, document: { ...edited, _id: id } });
      }
    } else if (isNews) {
      if (ifExists === 'replace') return this.#put(arrival);
      const note = `It is now ${describeShown(shown)} in WordPress, and ${describeShown(here)} here.`;
      if (ifExists !== 'keep') {
        const message = `“${String(document.title)}”: ${note} Add --replace to follow WordPress, or --missing to keep it.`;
        this.problems.push({ level: 'error', id, line, message });
        return { shown: here };
      }
      this.#write(arrival, here);
      return { shown: here, note };
    } else this.#said.set(id, shown);
    this.#write(arrival, here);
    return { shown: here };
  }

  /** What is left to do once the entries are written. */
  afterwards(): Pick<Read, 'superseded' | 'record'> {
    const given = [...this.#said].map(([id, shown]) => `${id} ${written(shown)}`);
    const record = { _id: this.#ledgerId, _type: IMPORT_LEDGER, given };
    return { superseded: this.#superseded, record };
  }

  #write({ document, line }: Arrival, shown: Shown): void {
    const _id = shown === 'now' ? document._id : draftIdOf(document._id);
    this.entries.push({ document: { ...document, _id }, line });
  }

  /** Shows it as WordPress does, whatever is here. */
  #put(arrival: Arrival): Standing {
    const { document, line } = arrival;
    const id = document._id;
    this.#said.set(id, arrival.shown);
    // WordPress can miss a schedule by years, and nobody then expects the post to appear.
    const isMissed = typeof arrival.shown === 'object' && arrival.shown.at <= Date.now();
    const shown = isMissed ? 'never' : arrival.shown;
    this.#write(arrival, shown);

    const [other, _id] = [shown === 'now' ? draftIdOf(id) : id, scheduleIdOf(id)];
    const unwanted = typeof shown === 'string' ? [other, _id] : [other];
    this.#superseded.push(...unwanted.filter((one) => this.surroundings.existing.has(one)));
    if (typeof shown === 'object') {
      const change = { documentId: id, action: 'publish', at: stamp(shown.at) };
      this.entries.push({ document: { _id, _type: 'scheduledChange', ...change }, line });
    }
    const note = `It was ${describeShown(arrival.shown)}, which has passed. Publish it if you want it.`;
    return { shown, ...(isMissed && { note }) };
  }
}
