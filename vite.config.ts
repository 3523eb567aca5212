import { fileURLToPath } from 'node:url';
import { transformAsync } from '@babel/core';
import { vitePlugin as remix } from '@remix-run/dev';
import license from 'rollup-plugin-license';
import { defineConfig, type Plugin } from 'vite';
import remixConfig from './remix.config.js';
import { BROWSERS, islands } from './tools/islands';
import { subsetFonts } from './tools/subset-fonts';
import { typeRoutes } from './tools/type-routes';

const LICENCES = `${remixConfig.buildDirectory}/client/licences.txt`;

/** Gives each styled component the same class on the server and in the browser. */
function styledComponents(): Plugin {
  return {
    name: 'styled-components',
    enforce: 'pre',
    async transform(code, id) {
      if (!/\/app\/.*\.tsx?$/.test(id) || !code.includes('styled-components')) return;
      const result = await transformAsync(code, {
        filename: id,
        babelrc: false,
        configFile: false,
        sourceMaps: true,
        parserOpts: { plugins: ['jsx', 'typescript'] },
        plugins: [['styled-components', { ssr: true, pure: true, displayName: false }]],
      });
      return result?.code ? { code: result.code, map: result.map } : undefined;
    },
  };
}

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [
    subsetFonts(),
    styledComponents(),
    islands(),
    remix({ ...remixConfig, routes: typeRoutes }),
  ],
  resolve: { alias: { '~': fileURLToPath(new URL('app', import.meta.url)) } },
  // Written as text, styled-components' rules survive their tag being put back: see entry.client.tsx.
  define: { SC_DISABLE_SPEEDY: true },
  cacheDir: '.cache/vite',
  // Node would load its CommonJS build, whose default export is not `styled`.
  // Its own imports come with it, because only npm's flat layout would let the build find them.
  ssr: { noExternal: ['styled-components', /^@emotion\//, 'stylis'] },
  build: {
    target: isSsrBuild ? 'node20' : BROWSERS,
    cssTarget: BROWSERS,
    cssMinify: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: {
      // The libraries' notices go in one file, not in each of the staff pages' scripts.
      plugins: isSsrBuild ? [] : [license({ thirdParty: { output: LICENCES } })],
      onLog(level, log, report) {
        // A route without a page has no browser code.
        if (log.code !== 'EMPTY_BUNDLE') report(level, log);
      },
    },
  },
  server: { watch: { ignored: ['**/data/**', '**/.cache/**'] } },
}));
