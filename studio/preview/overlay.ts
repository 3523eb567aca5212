/**
 * The script that a previewed page loads. It is built with the Studio and served only to staff,
 * so the site's own bundle holds no preview code.
 */
async function start(): Promise<void> {
  if (window.parent === window && !window.opener) {
    (await import('./leave-bar')).showLeaveBar();
  } else {
    (await import('./connect')).connectToStudio();
  }
}

// React must have taken over the page before anything else touches it.
if ('hydrated' in document.documentElement.dataset) void start();
else addEventListener('hydrated', () => void start(), { once: true });
