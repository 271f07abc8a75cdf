import { isIPv6 } from 'node:net';

const IPV6_GROUPS = 8;
/** A household is given the first four groups, and its devices choose the rest freely. */
const IPV6_NETWORK_GROUPS = 4;

/**
 * The address that rate limits are counted by. Each trusted proxy adds one address to the end of
 * `X-Forwarded-For`. Whatever stands before those was written by the device, and proves nothing.
 */
export function addressOf(
  peer: string,
  forwardedFor: string | string[] | undefined,
  proxies: number,
): string {
  const forwarded = String(forwardedFor ?? '').split(',');
  const chain = [...forwarded.map((item) => item.trim()).filter(Boolean), peer];
  const address = chain[Math.max(chain.length - 1 - proxies, 0)]!;
  // Some proxies add the device's port, and a server that listens on IPv6 puts a prefix before IPv4 addresses.
  const bare = address.replace(/^\[(.*)\](?::\d+)?$|^(?:::ffff:)?([\d.]+)(?::\d+)?$/i, '$1$2');
  return isIPv6(bare) ? networkOf(bare) : bare;
}

function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(IPV6_GROUPS - head.length - tail.length).fill('0');
  const groups = [...head, ...zeros, ...tail].slice(0, IPV6_NETWORK_GROUPS);
  return `${groups.map((group) => parseInt(group, 16).toString(16)).join(':')}::/64`;
}
