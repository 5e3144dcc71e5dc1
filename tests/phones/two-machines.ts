// Run by name.test.ts, as root of a network namespace that has nothing in it. It prints what a phone finds, as JSON.
//   node two-machines.ts computer HOME      makes a second namespace, joins the two by a cable, and serves phones
//   node two-machines.ts phone              is the phone at the cable's other end
import { execFileSync, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { get } from 'node:https';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const CLI = join(import.meta.dirname, '../../bin/hearth.js');

const ip = (...commands: string[]) => commands.forEach((command) => execFileSync('ip', command.split(' ')));

/** Asks the network for a name, as a phone does, until some machine answers with an IPv4 address. */
async function lookUp(hostname: string): Promise<string> {
  const socket = createSocket({ type: 'udp4', reuseAddr: true }).bind(5353);
  await once(socket, 'listening');
  socket.addMembership('224.0.0.251', '192.168.77.2');
  const labels = hostname.split('.').map((label) => Buffer.from([label.length, ...Buffer.from(label)]));
  const question = Buffer.concat([
    Buffer.from('000000000001000000000000', 'hex'),
    ...labels,
    Buffer.from('0000010001', 'hex'),
  ]);
  const asking = setInterval(() => socket.send(question, 5353, '224.0.0.251'), 200);
  for (;;) {
    const [packet] = await once(socket, 'message');
    // An answer, with a record of type A.
    const [, address] = /^00008400(?:..)*?00018001.{8}0004(.{8})/.exec(packet.toString('hex')) ?? [];
    if (!address || !packet.includes(labels[0])) continue;
    clearInterval(asking);
    socket.close();
    return Buffer.from(address, 'hex').join('.');
  }
}

async function phone() {
  console.log('here');
  const { url, certificate: ca } = JSON.parse(await text(process.stdin));
  const { hostname, host, port } = new URL(url);
  const address = await lookUp(hostname);
  const statusAt = (at: string, localAddress: string) =>
    once(
      get({
        host: at,
        port,
        localAddress,
        servername: hostname,
        ca,
        path: '/api/phone/events',
        headers: { host },
        agent: false,
      }),
      'response',
    ).then(
      ([response]) => response.resume().statusCode,
      () => 'dropped',
    );
  const [fromHome, fromOutside] = [
    await statusAt(address, '192.168.77.2'),
    await statusAt(address, '203.0.113.2'),
  ];
  console.log(JSON.stringify({ hostname, address, fromHome, fromOutside }));
}

async function computer(home: string) {
  const other = spawn('unshare', ['--net', process.execPath, import.meta.filename, 'phone'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface(other.stdout);
  await once(lines, 'line');
  ip('link set lo up', `link add eth0 type veth peer name phone netns ${other.pid}`);
  ip('addr add 192.168.77.1/24 dev eth0', 'link set eth0 up', 'route add default dev eth0');
  const atPhone = (command: string) =>
    execFileSync('nsenter', ['--net', '--target', `${other.pid}`, 'ip', ...command.split(' ')]);
  [
    'addr add 192.168.77.2/24 dev phone',
    'addr add 203.0.113.2/24 dev phone',
    'link set phone up',
    'route add default dev phone',
  ].forEach(atPhone);
  const serve = spawn(process.execPath, [CLI, 'serve', '--port', '0', '--json'], {
    env: { ...process.env, HEARTH_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [ready] = await once(createInterface(serve.stdout), 'line');
  other.stdin.end(JSON.stringify(JSON.parse(ready).phones));
  const [found] = await once(lines, 'line');
  serve.kill();
  const [code] = await once(serve, 'exit');
  console.log(JSON.stringify({ ...JSON.parse(found), code }));
}

await (process.argv[2] === 'phone' ? phone() : computer(process.argv[3]));
