/**
 * The script that a previewed page loads. It is built with the Studio and served only to staff,
 * so the site's own bundle holds no preview code.
 */
if (window.parent === window && !window.opener) {
  void import('./leave-bar').then(({ showLeaveBar }) => showLeaveBar());
} else {
  void import('./connect').then(({ connectToStudio }) => connectToStudio());
}
