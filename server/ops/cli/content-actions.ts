import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import type { SanityClient } from '@sanity/client';
import { loadStudioValidator } from '../../content/check/studio-validator';
import { nudgeSite } from '../../content/hosted/nudge';
import type { ImportOptions } from '../../content/import/import';
import { errorsIn } from '../../content/problem';
import { withDataset } from '../reach-dataset';
import { loadSeed, seedDataset } from '../../content/seed';
import { keepingSignOffs } from '../../content/sign-offs';
import { updateDataset, type UpdateOptions } from '../../content/update/update';
import { readEnvironment } from '../../platform/env-file';
import { createLog } from '../../platform/log';
import { seedAssetsDir } from '../../platform/paths';
import { Refusal } from '../../platform/refusal';
import { readSettings, type Settings } from '../../platform/settings';
import { counted, printPlan, printProblems, printProgress } from './content-report';
import { moveReport } from './move-report';
import { refuseTaken } from './output-file';
import { reportOf } from './seed-report';

const currentSettings = (): Settings => readSettings(readEnvironment());

function datasetName({ sanity, dataDir }: Settings): string {
  return sanity.hosted
    ? `the hosted dataset ${sanity.projectId}/${sanity.dataset}`
    : `the dataset in ${dataDir}`;
}

function reading<Result>(settings: Settings, work: (client: SanityClient) => Promise<Result>) {
  return withDataset(settings, createLog('warn'), work);
}

/** The embedded dataset tells its site of every change. A hosted one needs telling for it. */
function writing<Result>(settings: Settings, work: (client: SanityClient) => Promise<Result>) {
  return reading(settings, (client) =>
    settings.sanity.hosted
      ? keepingSignOffs(client, work).finally(() => nudgeSite(settings.dataDir))
      : work(client),
  );
}

async function confirm(warning: string): Promise<void> {
  if (!process.stdin.isTTY)
    throw new Refusal(`${warning} Add --yes to confirm. Nothing was changed.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    terminal.on('close', () => resolve(''));
    terminal.question(`${warning}\nGo on? [y/N] `).then(resolve, () => resolve(''));
  });
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new Refusal('Nothing was changed.');
}

async function saveExport(client: SanityClient, { dataDir }: Settings): Promise<void> {
  const { exportContent } = await import('../../content/export');
  const moment = new Date().toISOString().replace(/[:.]/g, '-');
  const file = join(dataDir, 'exports', `before-seed-${moment}.tar.gz`);
  await exportContent(client, file, printProgress());
  console.log(`Saved an export: ${file}`);
}

type UpdateFlags = Pick<UpdateOptions, 'dryRun' | 'take' | 'keep'>;

async function updateSeed(flags: UpdateFlags): Promise<void> {
  const { dryRun = false, take = [], keep = [] } = flags;
  const settings = currentSettings();
  const documents = await loadSeed();
  // Before anything is written, so that a missing build cannot cost the report.
  const { schema } = await loadStudioValidator();
  const update = await (dryRun ? reading : writing)(settings, (client) =>
    updateDataset(client, documents, {
      ...flags,
      assetsDir: seedAssetsDir,
      progress: printProgress(),
      beforeTaking: () => saveExport(client, settings),
    }),
  );

  const { added, updated, held, kept } = update;
  for (const line of reportOf(update, schema, dryRun)) console.log(line);
  const decided = new Set([...added, ...updated, ...kept].map(({ document }) => document._id));
  for (const id of [...take, ...keep].filter((one) => !decided.has(one))) {
    console.log(`Nothing newer waits for ${id}, so it stays as it is.`);
  }
  const outcome = `${added.length} added, ${updated.length} updated, ${held.length} left for you to decide on`;
  console.log(
    dryRun
      ? `Dry run, so nothing was written. It would be: ${outcome}.`
      : `Seeded ${datasetName(settings)}: ${outcome}.`,
  );
}

type SeedFlags = UpdateFlags & { replace?: boolean; yes?: boolean; update?: boolean };

export async function seed({ replace, yes, update, ...flags }: SeedFlags): Promise<void> {
  if (update) return updateSeed(flags);
  if (flags.dryRun ?? flags.take ?? flags.keep) {
    throw new Refusal('--dry-run, --take and --keep need --update. Nothing was changed.');
  }
  const settings = currentSettings();
  const documents = await loadSeed();
  if (replace && !yes) {
    await confirm(
      `This resets the ${documents.length} seeded documents in ${datasetName(settings)}, the contact details among them, and drops their drafts. An export is saved first.`,
    );
  }
  const progress = printProgress();
  const { written, left } = await writing(settings, async (client) => {
    if (replace) await saveExport(client, settings);
    return seedDataset(client, documents, { assetsDir: seedAssetsDir, replace, progress });
  });
  const outcome = replace
    ? `${written.length} reset`
    : `${written.length} added, ${left.length} left`;
  console.log(`Seeded ${datasetName(settings)}: ${outcome}.`);
}

export async function importFile(
  path: string,
  { replace, missing, ...flags }: ImportOptions & { replace?: boolean; missing?: boolean },
): Promise<void> {
  const settings = currentSettings();
  const { importContent } = await import('../../content/import/import');
  const { dryRun } = flags;
  const ifExists = replace ? 'replace' : missing ? 'keep' : 'refuse';
  const { file, problems, plan, newAssets, moved } = await (dryRun ? reading : writing)(
    settings,
    (client) =>
      importContent(client, path, {
        ...flags,
        ifExists,
        siteUrl: settings.siteUrl,
        progress: printProgress(),
      }),
  );

  const tally = printProblems(problems, file);
  if (errorsIn(problems).length > 0) throw new Refusal(`${tally}. Nothing was imported.`);
  if (moved) for (const line of moveReport(moved, plan)) console.log(line);
  else if (dryRun) printPlan(plan);
  const outcome = `${plan.added.length} added, ${plan.changed.length} changed, ${plan.left.length} left, ${counted(newAssets, 'new asset')}`;
  console.log(
    dryRun
      ? `Dry run, so nothing was written. It would be: ${outcome}.`
      : `Imported into ${datasetName(settings)}: ${outcome}.`,
  );
}

export async function exportFile(
  file: string,
  { overwrite }: { overwrite?: boolean },
): Promise<void> {
  const settings = currentSettings();
  const { exportContent } = await import('../../content/export');
  const { documents, assets } = await reading(settings, (client) => {
    refuseTaken(file, overwrite, 'site.tar.gz');
    return exportContent(client, file, printProgress());
  });
  console.log(
    `Exported ${counted(documents, 'document')} and ${counted(assets, 'asset')} to ${file}.`,
  );
}

export async function validate(path: string | undefined): Promise<void> {
  const settings = currentSettings();
  const { validateDataset, validateFile } = await import('../../content/validate');
  const { file, documents, problems } = await reading(settings, (client) =>
    path === undefined
      ? validateDataset(client, printProgress())
      : validateFile(client, path, printProgress()),
  );
  const tally = printProblems(problems, file);
  const summary = `Checked ${counted(documents, 'document')} in ${file ?? datasetName(settings)}: ${tally}.`;
  if (errorsIn(problems).length > 0) throw new Refusal(summary);
  console.log(summary);
}
