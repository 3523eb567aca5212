/**
 * A route's file is missing after a deploy, or on a bad connection. If the visitor was on the way
 * to that route, a whole page load gets them there; if it was only a prefetch, nothing need happen.
 * vite.config.ts makes Remix raise this event.
 */
export function recoverFromMissingChunks(): void {
  addEventListener('missing-chunk', () => {
    const wanted = window.__remixRouter.state.navigation.location;
    if (!wanted) return;
    const address = wanted.pathname + wanted.search + wanted.hash;
    // After Back or Forward the address has already changed, and must not be added again.
    if (location.href === location.origin + address) location.reload();
    else location.assign(address);
  });
}
