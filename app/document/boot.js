// Inlined in every page. It starts the scripts after first paint, or at the first touch, so that
// they never compete with the text, fonts and picture for a slow connection.
/* global document, addEventListener */
{
  const PATIENCE_MS = 2500;
  let replaying = false;

  const start = () => {
    const held = document.getElementById('scripts');
    if (!held) return;
    const tags = document.importNode(held.content, true);
    // The downloads first, then the inline scripts: together they make one long task.
    held.replaceWith(...tags.querySelectorAll('link'));
    setTimeout(() => document.body.append(tags));
  };
  addEventListener('load', () => {
    // For a browser that reports no paint, as some do not for a tab opened in the background.
    setTimeout(start, PATIENCE_MS);
    // An animation frame would come too soon: it runs before its pixels reach the screen.
    new PerformanceObserver(start).observe({ type: 'paint', buffered: true });
  });
  addEventListener('pointerdown', start);
  addEventListener('focusin', start);

  // A control marked data-enhanced works as plain HTML but better with the scripts. Used before
  // they arrive, it waits a moment for them, then goes ahead either way.
  let waiting;
  const release = () => {
    replaying = true;
    waiting?.();
    waiting = undefined;
    replaying = false;
  };
  const hold = (event, selector, replay) => {
    const control = event.target.closest(selector);
    const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!control || newTab || replaying || 'hydrated' in document.documentElement.dataset) return;
    event.preventDefault();
    event.stopPropagation();
    // Found again by its place, because React may have rebuilt the page in the meantime.
    const place = [...document.querySelectorAll(selector)].indexOf(control);
    waiting = () => replay(document.querySelectorAll(selector)[place]);
    start();
    setTimeout(release, PATIENCE_MS);
  };
  addEventListener(
    'click',
    (event) => hold(event, 'a[data-enhanced]', (link) => link.click()),
    true,
  );
  addEventListener(
    'submit',
    (event) => hold(event, 'form[data-enhanced]', (form) => form.requestSubmit()),
    true,
  );
  addEventListener('hydrated', () => setTimeout(release));
}
