import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { installed } from '#main/config/index.ts';
import type { Tool } from '#main/tools/tool.ts';
import { t } from '#shared/text.ts';
import { shortened } from './limits.ts';
import { prefixOf } from './server-tools.ts';
import type { Server } from './server.ts';

const MAX_EXAMPLES = 30;
const EXAMPLE_CHARACTERS = 100;

/** Writes an agent for a server's tools, and gives its id. The router learns it from what the tools say they do. */
export function writeSpecialist(home: string, { name, definitions }: Server, hearths: Tool[]): string {
  const prefix = prefixOf(name);
  const exists = (id: string): boolean =>
    [join(home, 'agents'), installed('agents')].some((folder) => existsSync(join(folder, `${id}.md`)));
  let id = prefix.slice(0, -1);
  for (let number = 2; exists(id); number++) id = `${prefix.slice(0, -1)}-${number}`;
  const examples = definitions()
    .slice(0, MAX_EXAMPLES)
    .map((tool) => (tool.description ?? tool.title ?? tool.name).trim().split(/\.\s|\n/)[0] ?? '')
    .map((sentence) => shortened(sentence, EXAMPLE_CHARACTERS));
  const namesakes = hearths.filter((tool) => tool.name.startsWith(prefix));
  const settings = {
    name,
    description: t('mcp.specialist.description', { server: name }),
    tools: [`${prefix}*`, ...namesakes.map((tool) => `!${tool.name}`)],
    examples,
  };
  const prompt = 'Use your tools to do what the user asks. Then answer briefly, from their results alone.';
  writeFileSync(join(home, 'agents', `${id}.md`), `---\n${stringify(settings)}---\n${prompt}\n`, {
    flag: 'wx',
  });
  return id;
}
