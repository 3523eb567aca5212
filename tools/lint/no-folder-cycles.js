import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import ts from 'typescript';

/** An editor keeps ESLint running, so what was read of the other files is not kept for long. */
const FRESH_MS = 10_000;
const SOURCE = /(?<!\.test)\.[jt]sx?$/;

/** @type {{ key: string, at: number, graph: Map<string, Map<string, string>> } | undefined} */
let last;

function sourcesIn(cwd, folder) {
  return readdirSync(join(cwd, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : sourcesIn(cwd, path);
    return SOURCE.test(path) ? [path] : [];
  });
}

/** Where an import leads, from the project's root, unless it names a package. */
function resolve(cwd, file, name) {
  if (!/^(\.|~\/)/.test(name)) return undefined;
  const path = name[0] === '~' ? `app${name.slice(1)}` : posix.join(posix.dirname(file), name);
  const stat = (ending) => statSync(join(cwd, path + ending), { throwIfNoEntry: false });
  const isFolder = stat('')?.isDirectory() && !['.ts', '.tsx', '.js'].some(stat);
  return isFolder ? posix.join(path, 'index') : path;
}

/** Each import, of types too, that crosses from one folder into a sibling, at whatever depth. */
function crossings(cwd, file, text) {
  const own = file.split('/').slice(0, -1);
  return ts.preProcessFile(text, true, true).importedFiles.flatMap(({ fileName, pos }) => {
    const other = resolve(cwd, file, fileName)?.split('/').slice(0, -1) ?? [];
    const depth = own.findIndex((name, place) => name !== other[place]);
    if (depth < 0 || depth >= other.length) return [];
    const [from, to] = [own, other].map((folders) => folders.slice(0, depth + 1).join('/'));
    return [{ from, to, pos }];
  });
}

/** For each folder, the siblings that it imports, each with one file that does so. */
function readGraph(cwd, roots) {
  const key = [cwd, ...roots].join();
  if (last?.key === key && Date.now() - last.at < FRESH_MS) return last.graph;
  const graph = new Map();
  for (const file of roots.flatMap((root) => sourcesIn(cwd, root))) {
    for (const { from, to } of crossings(cwd, file, readFileSync(join(cwd, file), 'utf8'))) {
      graph.set(from, (graph.get(from) ?? new Map()).set(to, file));
    }
  }
  last = { key, at: Date.now(), graph };
  return graph;
}

/** The steps of the shortest way between two folders, if there is one. */
function wayBetween(graph, start, end) {
  const ways = new Map([[start, []]]);
  for (const [folder, steps] of ways) {
    for (const [to, file] of graph.get(folder) ?? []) {
      if (!ways.has(to)) ways.set(to, [...steps, { to, file }]);
    }
  }
  return ways.get(end);
}

/**
 * Refuses an import that is part of a cycle between sibling folders. Its option lists the top-level
 * folders. The libraries' rules look for cycles between files, which two folders can do without.
 *
 * @type {import('eslint').Rule.RuleModule}
 */
export const noFolderCycles = {
  meta: {
    type: 'problem',
    schema: [{ type: 'array', items: { type: 'string' } }],
    messages: {
      cycle: 'These folders import each other: {{cycle}}. The way back is in {{files}}.',
    },
  },
  create: (context) => ({
    Program() {
      const { cwd, filename, options, sourceCode } = context;
      const file = relative(cwd, filename).replaceAll(sep, '/');
      for (const { from, to, pos } of crossings(cwd, file, sourceCode.text)) {
        const back = wayBetween(readGraph(cwd, options[0]), to, from);
        if (!back) continue;
        const cycle = [from, to, ...back.map((step) => step.to)].join(' → ');
        const files = back.map((step) => step.file).join(' and ');
        const loc = sourceCode.getLocFromIndex(pos);
        context.report({ loc, messageId: 'cycle', data: { cycle, files } });
      }
    },
  }),
};
