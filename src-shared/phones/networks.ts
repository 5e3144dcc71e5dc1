import { z } from 'zod';

/** Home networks and this computer. Phones come from nowhere else. */
export const HOME_NETWORKS = [
  { address: '10.0.0.0', bits: 8 },
  { address: '172.16.0.0', bits: 12 },
  { address: '192.168.0.0', bits: 16 },
  { address: '127.0.0.0', bits: 8 },
];

const ipv4 = z.ipv4();

function networkOf(address: string, bits: number): number {
  return address.split('.').reduce((sum, byte) => sum * 256 + Number(byte), 0) >>> (32 - bits);
}

export function isHomeAddress(text: string): boolean {
  return (
    ipv4.safeParse(text).success &&
    HOME_NETWORKS.some(({ address, bits }) => networkOf(text, bits) === networkOf(address, bits))
  );
}
