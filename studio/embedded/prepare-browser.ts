import { devDependencies } from '../package.json';
import { settings } from '../settings';
import { SocketEventSource } from './socket-event-source';

/** Two calls to Sanity's own servers have no switch, so they are answered here. */
function answerLocally(address: string): Response | undefined {
  const { hostname } = new URL(address, location.href);
  if (hostname === 'sanity-cdn.com') return Response.json({ latest: devDependencies.sanity });
  if (hostname === 'api.sanity.io') return new Response(null, { status: 404 });
  return undefined;
}

if (!settings.hosted) {
  document.documentElement.dataset.dataset = 'embedded';

  const fetchOutside = window.fetch.bind(window);
  window.fetch = async (input, init) =>
    answerLocally(input instanceof Request ? input.url : String(input)) ??
    fetchOutside(input, init);

  Object.assign(window, { EventSource: SocketEventSource });

  // The Studio warns that HTTP/1.1 will slow it down, which the sockets have put right.
  sessionStorage.setItem('sanity-studio.network.check.snooze', new Date().toISOString());
}
