// Inlined in every page. theme.css leaves the lower bands undrawn, so that first paint and the
// arrival of each font lay out only the top of the page. This then draws the rest, a band a frame.
/* global document, addEventListener, requestAnimationFrame, history, location */
{
  const bands = [...document.querySelectorAll('#main > *, #root > footer, #root > footer nav')];
  const finish = () => {
    document.documentElement.dataset.drawn = '';
    for (const band of bands) delete band.dataset.reached;
  };
  const draw = (index) => {
    if (!bands[index]) return finish();
    bands[index].dataset.reached = '';
    requestAnimationFrame(() => draw(index + 1));
  };
  // To open part of the way down, at an anchor or on a return, takes every band's true height.
  if (location.hash || history.state) finish();
  else addEventListener('load', () => document.fonts.ready.then(() => draw(0)));
}
