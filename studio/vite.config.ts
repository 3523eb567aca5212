import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  base: '/studio/',
  cacheDir: '../.cache/vite-studio',
  publicDir: false,
  // npm hoists many of the Studio's packages beside the site's React 18. They must all get this
  // folder's React 19, or the build passes and the page is blank.
  resolve: { dedupe: ['react', 'react-dom', 'sanity', 'styled-components', '@sanity/ui'] },
  build: {
    outDir: '../build/studio',
    emptyOutDir: true,
    target: 'es2022',
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
    rollupOptions: {
      input: { studio: here('index.html'), overlay: here('preview/overlay.ts') },
      // Hundreds of the Studio's files say "use client", which means nothing in this build.
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
      output: {
        entryFileNames: ({ name }) =>
          name === 'overlay' ? '[name].js' : 'assets/[name]-[hash].js',
      },
    },
  },
});
