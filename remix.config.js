/** @type {import('@remix-run/dev').VitePluginConfig} */
export default {
  // Remix empties this folder, so it is not build/ itself.
  buildDirectory: 'build/site',
  ignoredRouteFiles: ['**/*.test.*'],
  future: {
    v3_fetcherPersist: true,
    v3_relativeSplatPath: true,
    v3_throwAbortReason: true,
    // Remix 2 will get no fix for its advisory, GHSA-rxv8-25v2-qmq8.
    v3_singleFetch: false,
    // The whole route table is one small cached file; discovering it would cost a request a page.
    v3_lazyRouteDiscovery: false,
    // Without it, the first visit to a route in development breaks while Vite re-bundles.
    unstable_optimizeDeps: true,
  },
};
