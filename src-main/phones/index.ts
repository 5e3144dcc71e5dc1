import { listMembers, listsWithItems, openChores, todayOf } from '#main/household/index.ts';
import type { Services } from '#main/tools/services.ts';
import { HOUSEHOLD_AGENTS } from '#shared/access.ts';
import { guest, type GuestIdentity } from '#shared/callers.ts';
import type { Caller, Handlers } from '#shared/commands/define.ts';
import type { extractionCommands } from '#shared/commands/extraction.ts';
import type { phoneCommands } from '#shared/commands/phones.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import type { Addresses, Authority, Device, PhoneSession } from '#shared/phones/devices.ts';
import type { PhoneState } from '#shared/phones/outbox.ts';
import { language } from '#shared/text.ts';
import { addressesFor, urlsFor } from './addresses.ts';
import { openAuthority } from './authority.ts';
import { acceptDevice, getDevice, listDevices, makeCode, pairDevice, revokeDevice } from './devices.ts';
import { applyOutbox } from './outbox.ts';
import { photoHandlers } from './photos.ts';

export { addressesFor, isOnThisComputer } from './addresses.ts';

/** `tools` names those that a member's Ask may use. */
export function phoneHandlers(
  services: Services,
  tools: string[],
  extraction: Handlers<typeof extractionCommands>,
): Handlers<typeof phoneCommands> {
  const { store, config, events, now } = services;
  let listening: { port: number | null; problem: string | null } = { port: null, problem: null };
  let shown: { key: string; lists: PhoneState['lists'] } | undefined;

  async function describeDoor(): Promise<Addresses & Authority> {
    const { name, certificate, fingerprint, hostname } = await openAuthority(services);
    const { phones } = config.get();
    return { ...urlsFor(phones, hostname, listening.port ?? phones.port), name, certificate, fingerprint };
  }

  function checkOn(listOnly = false): void {
    const { enabled, listOverHttp } = config.get().phones;
    if (!enabled) throw new HearthError('access.phones.off');
    if (listOnly && !listOverHttp) throw new HearthError('access.phones.listOff');
  }

  function identityOf({ id, memberId, member, listOnly }: Device): GuestIdentity {
    const reach = { name: member, phone: { deviceId: id, memberId }, granted: [] };
    return listOnly
      ? guest('list', { ...reach, caller: `list ${id}`, agents: [], tools: [] })
      : guest('member', { ...reach, caller: `member ${memberId}`, agents: HOUSEHOLD_AGENTS, tools }, true);
  }

  function sessionOf(device: Device): PhoneSession {
    const { household, agents } = config.get();
    const { date, firstWeekday } = todayOf(services);
    const switchedOff = HOUSEHOLD_AGENTS.filter((id) => agents[id]?.enabled === false);
    return { device, today: { date, firstWeekday, timeZone: config.timeZone() }, household, switchedOff };
  }

  /** After a change every phone asks for the lists, so they are put together once. */
  function stateFor({ listOnly }: Device): PhoneState {
    const key = [store.writesTo('shopping'), store.units(), language()].join();
    if (shown?.key !== key) shown = { key, lists: listsWithItems(store) };
    const { lists } = shown;
    return listOnly
      ? { lists, chores: [], members: [] }
      : { lists, chores: openChores(store), members: listMembers(store) };
  }

  const deviceOf = ({ reach }: Caller): Device => getDevice(store, reach?.phone?.deviceId);

  return {
    ...photoHandlers(services, extraction),

    async 'phones.status'() {
      if (!config.get().phones.enabled) return { door: null, open: false, problem: null };
      return describeDoor().then(
        (door) => ({ door, open: listening.port !== null, problem: listening.problem }),
        (error: unknown) => ({ door: null, open: false, problem: messageOf(error) }),
      );
    },
    async 'phones.invite'({ memberId, listOnly }) {
      checkOn(listOnly);
      const door = await describeDoor();
      const member = listMembers(store).find(({ id }) => id === memberId)?.name;
      if (member === undefined) throw new HearthError('access.tokens.memberGone');
      const url = (listOnly ? door.listUrl : null) ?? door.url;
      return { ...door, url, ...makeCode(store, memberId, listOnly, now()), member, listOnly };
    },
    'phones.devices': () => listDevices(store),
    'phones.revoke': ({ id }) => revokeDevice(store, id),

    async 'phones.certify'({ publicKey }) {
      checkOn();
      const { hostname, certify } = await openAuthority(services);
      const addresses = addressesFor(config.get().phones);
      return { hostname, addresses, certificate: await certify(publicKey, [hostname, ...addresses]) };
    },
    'phones.listening'(state) {
      listening = state;
      events.changed('phones');
    },
    'phones.identify'({ secret, encrypted }) {
      const { enabled, listOverHttp } = config.get().phones;
      const device = enabled && (encrypted || listOverHttp) ? acceptDevice(store, secret, now()) : undefined;
      return device?.listOnly === !encrypted ? identityOf(device) : null;
    },

    'phones.pair'(input) {
      checkOn(!input.encrypted);
      const { secret, device } = pairDevice(store, input, now());
      return { secret, session: sessionOf(device) };
    },
    'phones.unpair': (_, caller) => revokeDevice(store, deviceOf(caller).id),
    'phones.sync'({ operations }, caller) {
      const device = deviceOf(caller);
      const results = applyOutbox(services, device, operations);
      return { results, state: stateFor(device), session: sessionOf(device) };
    },
  };
}
