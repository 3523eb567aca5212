import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { ClientConfig, SanityClient } from '@sanity/client';
import { MINUTE } from '../../../domain/time/clock';
import { buildDir, packageRoot } from '../../platform/paths';
import type { ContentDocument } from '../document';

const PATIENCE = MINUTE;

const PROGRAM = import.meta.url.endsWith('.ts')
  ? {
      path: join(packageRoot, 'server', 'content', 'schedule', 'checker-child.ts'),
      flags: ['--import', 'tsx'],
    }
  : { path: join(buildDir, 'cli', 'draft-checker.js'), flags: [] };

export interface Question {
  draft: ContentDocument;
  dataset: ClientConfig;
}

export type Answer = { errors: string[] } | { trouble: string };

export interface Checker {
  /** What would grey Publish, each with its field's name. Rejects when that cannot be told. */
  errorsIn(draft: ContentDocument): Promise<string[]>;
  close(): void;
}

/**
 * Checks drafts by the Studio's own rules, one at a time. The validator is most of the Studio: in
 * this process, loading it would hold visitors up and its memory would never be given back. So it
 * has a process of its own, from the first draft until `close`.
 */
export function openChecker(client: SanityClient, stopping: AbortSignal): Checker {
  const { projectId, dataset, apiHost, apiVersion, useProjectHostname, token } = client.config();
  const config = { projectId, dataset, apiHost, apiVersion, useProjectHostname, token };
  let child: ChildProcess | undefined;

  function close(): void {
    child?.kill('SIGKILL');
    child = undefined;
  }

  async function errorsIn(draft: ContentDocument): Promise<string[]> {
    stopping.throwIfAborted();
    const asked = (child ??= fork(PROGRAM.path, {
      cwd: packageRoot,
      execArgv: [...PROGRAM.flags, '--max-semi-space-size=1', '--optimize-for-size'],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    }));
    const over = new AbortController();
    const giveUp = (): void => void asked.kill('SIGKILL');
    const limit = setTimeout(giveUp, PATIENCE);
    stopping.addEventListener('abort', giveUp, over);
    try {
      asked.send({ draft, dataset: config } satisfies Question);
      const [answer] = (await Promise.race([
        once(asked, 'message', over),
        once(asked, 'exit', over).then(() => [{ trouble: 'its process ended with no answer' }]),
      ])) as [Answer];
      if ('trouble' in answer) throw new Error(`A draft could not be checked: ${answer.trouble}`);
      return answer.errors;
    } catch (error) {
      close();
      throw error;
    } finally {
      clearTimeout(limit);
      over.abort();
    }
  }

  return { errorsIn, close };
}
