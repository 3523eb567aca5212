import { fileURLToPath } from 'node:url';
import { transformAsync } from '@babel/core';
import { vitePlugin as remix } from '@remix-run/dev';
import { defineConfig, type Plugin } from 'vite';
import remixConfig from './remix.config.js';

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

export default defineConfig({
  plugins: [styledComponents(), remix(remixConfig)],
  resolve: { alias: { '~': fileURLToPath(new URL('app', import.meta.url)) } },
  cacheDir: '.cache/vite',
  // Node would load its CommonJS build, whose default export is not `styled`.
  ssr: { noExternal: ['styled-components'] },
  build: { minify: 'terser', assetsInlineLimit: 0, reportCompressedSize: false },
  server: { watch: { ignored: ['**/data/**', '**/.cache/**'] } },
});
