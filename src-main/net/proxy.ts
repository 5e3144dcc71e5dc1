/** What the system's settings say of an address, in the words of a PAC file: `PROXY host:3128; DIRECT`. */
export type FindProxy = (url: string) => Promise<string>;

const SCHEMES: Partial<Record<string, string>> = {
  PROXY: 'http',
  HTTPS: 'https',
  SOCKS: 'socks5',
  SOCKS5: 'socks5',
};

/** The address of the system's first choice, if that is a proxy. */
export function proxyIn(answer: string): string | undefined {
  const [kind = '', host = ''] = answer.split(/[\s;]+/);
  const scheme = SCHEMES[kind];
  return scheme && `${scheme}://${host}`;
}
