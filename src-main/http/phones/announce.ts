import { getResponder } from '@homebridge/ciao';

/** Answers to the household's `.local` name on the home network. Gives the function that ends it. */
export function announce(
  hostname: string,
  { port, address }: { port: number; address: string },
  onFailure: (error: unknown) => void,
): () => Promise<void> {
  const name = hostname.replace(/\.local$/, '');
  const only = address === 'auto' ? undefined : [address];
  const responder = getResponder({ interface: only, disableIpv6: true });
  const service = responder.createService({
    name,
    hostname: name,
    type: 'https',
    port,
    restrictedAddresses: only,
    disabledIpv6: true,
  });
  service.advertise().catch(onFailure);
  return () => responder.shutdown();
}
