// The addresses at which people reach the server.
import type { NetworkInterfaceInfo } from 'node:os';
import { LOOPBACK } from './settings.js';

type Interfaces = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>;

/** The usual names of the networks of containers, virtual machines and VPNs, which a phone is not on. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|lx[cd]|cni|podman|flannel|bridge\d|vmnet|vboxnet|u?tun|tap|wg|ppp|ipsec|zt)|vpn|virtual|vmware|tailscale|zerotier|wireguard|nordlynx/i;
/** Home routers mostly hand out the first of these ranges, and Docker the last. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** A computer gives itself such an address when no router answers. */
const SELF_ASSIGNED = /^169\.254\./;

function rank(name: string, address: string): number {
  const range = PRIVATE.findIndex((pattern) => pattern.test(address));
  return (VIRTUAL.test(name) ? PRIVATE.length + 1 : 0) + (range < 0 ? PRIVATE.length : range);
}

export const isEveryInterface = (host: string): boolean => host === '0.0.0.0' || host === '::';

/** This computer's addresses on its networks. The first is the likeliest to be on the same one as a phone. */
export function lanAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(
          ({ family, internal, address }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address),
        )
        .map(({ address }) => ({ address, rank: rank(name, address) })),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ address }) => address);
}

/** What to type in a browser, for a server that listens on `host`. */
export function siteUrl(host: string, port: number): string {
  const name = isEveryInterface(host) ? LOOPBACK : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
}
