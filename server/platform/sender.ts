import { createHash } from 'node:crypto';
import ipaddr from 'ipaddr.js';

/** One IPv6 subscriber holds a whole /64, so that is what counts as one address. */
export function senderAt(address: string): string {
  // Some proxies forward the client's port too, which differs on every connection.
  const host = address.replace(/^(?:\[(.*)\]|([\d.]+)):\d+$/, '$1$2');
  const ip = ipaddr.isValid(host) ? ipaddr.process(host) : undefined;
  const network = ip ? ip.toByteArray().slice(0, 8).join('.') : address;
  return createHash('sha256').update(network).digest('base64url');
}
