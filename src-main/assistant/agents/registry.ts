import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, watch } from 'node:fs';
import { basename, join } from 'node:path';
import { installed } from '#main/config/index.ts';
import { matchesPatterns } from '#main/tools/patterns.ts';
import type { Services } from '#main/tools/services.ts';
import type { Tool } from '#main/tools/tool.ts';
import { decodeText } from '#main/decode.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { t, textOrKey } from '#shared/text.ts';
import { parseAgentFile, type AgentFile } from './agent-file.ts';

export interface Agent extends Omit<AgentFile, 'name' | 'model' | 'tools' | 'freeTools'> {
  id: string;
  name: string;
  profile: string;
  /** All that it may call. */
  tools: Tool[];
  /** What a capable model may call besides. */
  freeTools: Tool[];
  /** The names and patterns of its tools and its context that may stand for a server's tools. */
  patterns: string[];
  enabled: boolean;
  builtIn: boolean;
  /** What the user has asked of every answer in the conversation that it works in. */
  instructions?: string;
  /** The user has picked a model to carry that conversation on. */
  modelPicked?: boolean;
}

export interface Registry {
  /** The agents as their files and the settings stand now, and a message for each broken file. */
  read: () => { agents: Agent[]; problems: string[] };
  /** An agent that is switched on, or the reason why there is none. */
  get: (id: string) => Agent;
  /** One of the prompts that run a request for several specialists. They take no requests themselves. */
  staff: (id: (typeof STAFF)[number]) => Agent;
  close: () => void;
}

const STAFF = ['planner', 'summariser'] as const;

interface Loaded {
  stamp: string;
  file: AgentFile;
  /** Those of the file's patterns that may take a server's tool. */
  forServers: string[];
  /** Whether the file's patterns take a tool. Each request asks this of every agent and tool, several times. */
  takes: (tool: Tool) => boolean;
}

function matcher(patterns: string[]): (name: string) => boolean {
  const answers = new Map<string, boolean>();
  return (name) => {
    const answer = answers.get(name) ?? matchesPatterns(patterns, name);
    answers.set(name, answer);
    return answer;
  };
}

export function agentPaths(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => /^[^.].*\.md$/.test(name)).map((name) => join(folder, name));
}

export function openRegistry({ home, config, events }: Services, allTools: () => Tool[]): Registry {
  const builtIn = agentPaths(installed('agents'));
  const userFolder = join(home, 'agents');
  const parsed = new Map<string, Loaded>();
  mkdirSync(userFolder, { recursive: true });
  const watcher = watch(userFolder, { persistent: false }, () => events.changed('agents'));

  function load(path: string): Loaded {
    const { mtimeMs, size } = statSync(path);
    const stamp = `${mtimeMs} ${size}`;
    const known = parsed.get(path);
    if (known?.stamp === stamp) return known;
    const file = parseAgentFile(decodeText(readFileSync(path)), path);
    // A built-in agent's patterns mean Hearth's own tools, also in the user's version of its file.
    const original = builtIn.find((each) => basename(each) === basename(path));
    const reserved = original === path ? file.tools : original ? load(original).file.tools : [];
    const forServers = file.tools.filter((pattern) => pattern.startsWith('!') || !reserved.includes(pattern));
    const [ofHearth, ofServer] = [matcher(file.tools), matcher(forServers)];
    const takes = ({ name, server }: Tool): boolean => (server ? ofServer : ofHearth)(name);
    const loaded = { stamp, file, forServers, takes };
    parsed.set(path, loaded);
    return loaded;
  }

  function agentAt(path: string, settings = config.get(), offered = allTools()): Agent {
    const id = basename(path, '.md');
    const loaded = load(path);
    const { name = id, model, ...file } = loaded.file;
    const permitted = offered.filter(({ effect }) => !file.readOnly || effect === 'read');
    const override = settings.agents[id];
    return {
      ...file,
      id,
      name: textOrKey(name),
      description: textOrKey(file.description),
      profile: override?.model ?? model,
      tools: permitted.filter(loaded.takes),
      freeTools: permitted.filter(
        (tool) => !tool.server && !loaded.takes(tool) && matchesPatterns(file.freeTools, tool.name),
      ),
      patterns: [...loaded.forServers, ...file.context.map(({ tool }) => tool)],
      enabled: override?.enabled ?? true,
      builtIn: builtIn.includes(path),
    };
  }

  function readAll(): { agents: Agent[]; problems: string[] } {
    const agents = new Map<string, Agent>();
    const problems: string[] = [];
    const [settings, offered] = [config.get(), allTools()];
    for (const path of [...builtIn, ...agentPaths(userFolder)]) {
      try {
        const agent = agentAt(path, settings, offered);
        agents.set(agent.id, agent);
      } catch (error) {
        const unreadable = t('agents.problem.unreadable', { file: path, cause: messageOf(error) });
        problems.push(error instanceof HearthError ? error.message : unreadable);
      }
    }
    return { agents: [...agents.values()], problems };
  }

  function read(): { agents: Agent[]; problems: string[] } {
    const { agents, problems } = readAll();
    return { agents: agents.filter(({ id }) => !STAFF.some((staff) => staff === id)), problems };
  }

  return {
    read,
    staff: (id) =>
      readAll().agents.find((agent) => agent.id === id) ?? agentAt(installed('agents', `${id}.md`)),
    get(id) {
      const { agents } = read();
      const agent = agents.find((candidate) => candidate.id === id);
      if (agent?.enabled) return agent;
      if (agent) throw new HearthError('agents.problem.disabled', { agent: agent.name });
      // A broken file is the likelier cause, and loading it throws with its line.
      const path = agentPaths(userFolder).find((candidate) => basename(candidate, '.md') === id);
      if (path) load(path);
      throw new HearthError('agents.problem.unknown', {
        agent: id,
        known: agents.map((each) => each.id).join(', '),
      });
    },
    close: () => watcher.close(),
  };
}
