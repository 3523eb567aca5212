import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { BuiltForm } from '../../../domain/forms/built-form';
import { DAY, HOUR, MINUTE, stamp } from '../../../domain/time/clock';
import { startJob } from '../../platform/jobs';
import type { Log } from '../../platform/log';
import type { Store } from './tables';

/** How long a form can be sent after a page last showed it. No page is cached for over a day. */
const KEPT_FOR = 30 * DAY;
export const MAX_VERSIONS = 1000;

/**
 * The forms that staff built, as visitors were shown them. A post names its version, so it is judged
 * by the questions that its sender saw, on any instance, and without asking the dataset.
 */
export interface FormVersions {
  /** Notes that a published form is being shown, and gives its version. It never waits or fails. */
  offer: (form: BuiltForm) => string;
  find(version: string): Promise<BuiltForm | undefined>;
  /** The form that was last shown under a slug. */
  latest(slug: string): Promise<BuiltForm | undefined>;
  /** Stores what has not been stored yet. */
  stop(): Promise<void>;
}

export function keepFormVersions(store: Store, log: Log): FormVersions {
  /** Shown within the hour, which is as exact as the stored time needs to be. */
  const lately = new LRUCache<string, { form: BuiltForm; at: number }>({ max: MAX_VERSIONS });
  const unsaved = new Set<string>();
  const oldest = (): string => stamp(Date.now() - KEPT_FOR);

  async function save(): Promise<void> {
    if (unsaved.size === 0) return;
    for (const version of unsaved) {
      const shown = lately.peek(version);
      if (shown) {
        const { form, at } = shown;
        const shown_at = stamp(at);
        await store
          .insertInto('enquiry_form')
          .values({ version, slug: form.slug, form: JSON.stringify(form), shown_at })
          .onConflict((conflict) => conflict.column('version').doUpdateSet({ shown_at }))
          .execute();
      }
      unsaved.delete(version);
    }
    const newest = store
      .selectFrom('enquiry_form')
      .select('version')
      .where('shown_at', '>', oldest())
      .orderBy('shown_at', 'desc')
      .limit(MAX_VERSIONS);
    await store.deleteFrom('enquiry_form').where('version', 'not in', newest).execute();
  }
  const job = startJob(save, {
    every: MINUTE,
    log,
    failure: 'A form’s wording could not be kept.',
  });

  async function read(column: 'version' | 'slug', value: string): Promise<BuiltForm | undefined> {
    // PostgreSQL refuses a NUL, even to compare it.
    if (!/^[\w-]+$/.test(value)) return undefined;
    const row = await store
      .selectFrom('enquiry_form')
      .select('form')
      .where(column, '=', value)
      .where('shown_at', '>', oldest())
      .orderBy('shown_at', 'desc')
      .limit(1)
      .executeTakeFirst();
    return row && (JSON.parse(row.form) as BuiltForm);
  }

  return {
    offer(form) {
      const version = createHash('sha256').update(JSON.stringify(form)).digest('hex').slice(0, 20);
      if ((lately.get(version)?.at ?? 0) < Date.now() - HOUR) {
        lately.set(version, { form, at: Date.now() });
        unsaved.add(version);
        job.wake();
      }
      return version;
    },
    async find(version) {
      const shown = lately.get(version);
      return shown && shown.at > Date.now() - KEPT_FOR ? shown.form : read('version', version);
    },
    latest: (slug) => read('slug', slug),
    async stop() {
      await job.stop();
      // With the database down there is nothing more to try, and the job has logged why.
      await save().catch(() => {});
    },
  };
}
