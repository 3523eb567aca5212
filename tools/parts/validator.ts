import { build as bundle, type Plugin } from 'esbuild';

export const sources = ['studio/validator.ts'];

/** What the Studio loads lazily is screens and a video player, which validation never asks for. */
const leaveOutLazyImports: Plugin = {
  name: 'leave-out-lazy-imports',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    );
  },
};

/** Bundles the Studio's validator with the schemas, so the command line needs no `sanity` package. */
export async function build(): Promise<void> {
  await bundle({
    entryPoints: sources,
    outfile: 'build/validator.js',
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    loader: { '.css': 'empty' },
    define: { 'process.env.NODE_ENV': '"production"' },
    // Its CommonJS dependencies require Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    plugins: [leaveOutLazyImports],
    logLevel: 'error',
  });
}
