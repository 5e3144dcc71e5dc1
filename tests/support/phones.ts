import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request as plain, type IncomingMessage } from 'node:http';
import { request as secure } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { checkServerIdentity } from 'node:tls';
import { testCore } from './core.ts';

export const PHONES_ON = { enabled: true, address: '127.0.0.1', port: 0 };

/** A household of Anna and Tom with phones on. No door is open: `pair` gives a phone's line to the core. */
export async function withPhones({ settings = {}, ...options } = {}) {
  const core = testCore({
    settings: { phones: { ...PHONES_ON, listOverHttp: true }, ...settings },
    ...options,
  });
  const anna = await core.call('members.save', { name: 'Anna', colour: 'orange' });
  const tom = await core.call('members.save', { name: 'Tom', colour: 'yellow', allergies: ['peanuts'] });

  async function pair(memberId: number, listOnly = false) {
    const { code } = await core.call('phones.invite', { memberId, listOnly });
    const { secret } = await core.call('phones.pair', { code, encrypted: !listOnly });
    const identity = await core.call('phones.identify', { secret, encrypted: !listOnly });
    const line = core.as(identity);
    const heard = [];
    line.subscribe((news) => heard.push(news));
    return {
      ...line,
      heard,
      reach: identity.reach,
      asking: { reach: identity.reach, canAsk: true },
      sync: (...operations) =>
        line.call('phones.sync', { operations: operations.map((each) => ({ id: randomUUID(), ...each })) }),
    };
  }

  return { core, anna, tom, pair };
}

/** A browser that trusts only `ca`, and keeps its cookie. */
export function browser(url: string, ca?: string) {
  const jar = { cookie: '' };

  async function open(path: string, body?: object, headers = {}): Promise<IncomingMessage> {
    const method = body ? 'POST' : 'GET';
    const sent = (url.startsWith('https') ? secure : plain)(url, {
      path,
      method,
      ca,
      servername: '',
      agent: false,
      headers: { ...jar, ...headers },
      checkServerIdentity: headers['host'] ? () => undefined : checkServerIdentity,
    });
    sent.end(Buffer.isBuffer(body) || !body ? body : JSON.stringify(body));
    const [response] = await once(sent, 'response');
    sent.on('error', () => undefined);
    jar.cookie = response.headers['set-cookie']?.at(-1).split(';')[0] ?? jar.cookie;
    return response;
  }

  async function visit(path: string, body?: object, more = {}) {
    const response = await open(path, body, more);
    const { statusCode: status, headers } = response;
    const bytes = await buffer(response);
    return {
      status,
      headers,
      bytes,
      json: headers['content-type']?.includes('json') && JSON.parse(bytes.toString()),
    };
  }

  return { jar, open, visit };
}
