import { fileURLToPath } from 'node:url';
import { transformAsync } from '@babel/core';
import { vitePlugin as remix } from '@remix-run/dev';
import license from 'rollup-plugin-license';
import { defineConfig, type Plugin } from 'vite';
import remixConfig from './remix.config.js';
import { sharedChunks } from './tools/shared-chunks';
import { subsetFonts } from './tools/subset-fonts';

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

/**
 * When a route's file will not load, Remix reloads the current page, even for a mere prefetch:
 * pointing at a link would wipe a half-written enquiry. It offers no hook, so this makes one.
 */
function missingChunkEvent(): Plugin {
  const reload = 'window.location.reload();';
  return {
    name: 'missing-chunk-event',
    apply: 'build',
    transform(code, id) {
      if (!id.endsWith('@remix-run/react/dist/esm/routeModules.js')) return;
      if (!code.includes(reload)) this.error('Remix has changed how it handles a missing route.');
      return {
        code: code.replace(reload, `dispatchEvent(new Event('missing-chunk'));`),
        map: null,
      };
    },
  };
}

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [subsetFonts(), styledComponents(), missingChunkEvent(), remix(remixConfig)],
  resolve: { alias: { '~': fileURLToPath(new URL('app', import.meta.url)) } },
  cacheDir: '.cache/vite',
  // Node would load its CommonJS build, whose default export is not `styled`.
  // Its own imports come with it, because only npm's flat layout would let the build find them.
  ssr: { noExternal: ['styled-components', /^@emotion\//, 'stylis'] },
  build: {
    minify: !isSsrBuild && 'terser',
    target: 'es2022',
    terserOptions: { ecma: 2020, compress: { passes: 2 }, format: { comments: false } },
    cssMinify: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: {
      // The libraries' notices go in one file, not in every visitor's scripts.
      plugins: isSsrBuild ? [] : [license({ thirdParty: { output: LICENCES } })],
      output: isSsrBuild ? {} : { manualChunks: sharedChunks() },
      onLog(level, log, report) {
        // A route without a page has no browser code, and on the server nothing is split.
        const expected =
          log.code === 'EMPTY_BUNDLE' ||
          (isSsrBuild && log.message.includes('dynamic import will not move'));
        if (!expected) report(level, log);
      },
    },
  },
  server: { watch: { ignored: ['**/data/**', '**/.cache/**'] } },
}));
