import { networkInterfaces } from 'node:os';
import { SETUP_ROUTES } from '#shared/phones/routes.ts';
import type { Addresses } from '#shared/phones/devices.ts';
import { isHomeAddress } from '#shared/phones/networks.ts';
import type { Settings } from '#shared/settings.ts';

/** Containers, virtual machines and VPNs have private addresses too, which no phone can reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg)/i;
const LOOPBACK = '127.0.0.1';

export function isOnThisComputer(address: string): boolean {
  return address.startsWith('127.');
}

/** The addresses at which phones are answered, the likeliest first. */
export function addressesFor({ address }: Settings['phones']): string[] {
  if (address !== 'auto') return [address];
  const found = Object.entries(networkInterfaces())
    .toSorted(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, each = []]) => each.map((one) => one.address))
    .filter((each) => isHomeAddress(each) && !isOnThisComputer(each));
  return [...found, LOOPBACK];
}

export function urlsFor(settings: Settings['phones'], hostname: string, port: number): Addresses {
  const [address = LOOPBACK] = addressesFor(settings);
  const name = isOnThisComputer(settings.address) ? address : hostname;
  return {
    url: `https://${name}:${port}/`,
    urlByAddress: `https://${address}:${port}/`,
    setupUrl: `http://${address}:${port}${SETUP_ROUTES.page}`,
    // Over http any machine that answers to the name would be believed, so the list goes by address.
    listUrl: settings.listOverHttp ? `http://${address}:${port}/` : null,
  };
}
