/**
 * Writes schemas/sanity-types.ts from schemas/ and every defineQuery in the code, offline.
 * With --check it writes nothing, and fails when the committed file is out of date.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { runTypegenGenerate } from '@sanity/codegen';
import { Schema } from '@sanity/schema';
import { builtinTypes, extractSchema } from '@sanity/schema/_internal';
import { schemaTypes } from '../schemas';

const TYPES = 'schemas/sanity-types.ts';
const SCHEMA = '.cache/schema.json';
const FRESH = '.cache/sanity-types.ts';

/** Only these are worth parsing. */
const withQueries = ['app', 'schemas', 'server']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`),
  )
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .filter((file) => readFileSync(file, 'utf8').includes('defineQuery('));

const parent = Schema.compile({ name: 'studio', types: builtinTypes });
const schema = Schema.compile({ name: 'default', types: schemaTypes, parent });

await mkdir('.cache', { recursive: true });
// Only the Studio enforces required fields, so the types must allow any of them to be missing.
await writeFile(SCHEMA, JSON.stringify(extractSchema(schema, { enforceRequiredFields: false })));
const { filesWithErrors } = await runTypegenGenerate({
  workDir: process.cwd(),
  config: {
    schema: SCHEMA,
    path: withQueries,
    generates: FRESH,
    formatGeneratedCode: false,
    overloadClientMethods: true,
  },
});

const fresh = await readFile(FRESH, 'utf8');
if (filesWithErrors > 0) {
  process.exitCode = 1;
} else if (!process.argv.includes('--check')) {
  await writeFile(TYPES, fresh);
} else if (fresh !== (await readFile(TYPES, 'utf8'))) {
  console.error(`${TYPES} is out of date. Run: npm run types:generate`);
  process.exitCode = 1;
}
