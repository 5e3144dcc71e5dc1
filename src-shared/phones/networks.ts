import { z } from 'zod';

/** Home networks and this computer, each as an address and a mask. Phones come from nowhere else. */
export const HOME_NETWORKS = [
  { address: [10, 0, 0, 0], mask: [255, 0, 0, 0] },
  { address: [172, 16, 0, 0], mask: [255, 240, 0, 0] },
  { address: [192, 168, 0, 0], mask: [255, 255, 0, 0] },
  { address: [127, 0, 0, 0], mask: [255, 0, 0, 0] },
];

const ipv4 = z.ipv4();

export function isHomeAddress(text: string): boolean {
  const bytes = text.split('.').map(Number);
  return (
    ipv4.safeParse(text).success &&
    HOME_NETWORKS.some(({ address, mask }) =>
      bytes.every((byte, at) => (byte & (mask[at] ?? 0)) === address[at]),
    )
  );
}
