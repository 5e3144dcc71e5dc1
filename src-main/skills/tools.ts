import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { z } from 'zod';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool } from '#main/tools/tool.ts';
import { decodeText } from '#main/decode.ts';
import { HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { readLibrary } from './library.ts';
import { runScript, scriptsOf } from './script.ts';
import { versionOf, type Skill } from './skill.ts';

export const SKILL_TOOLS = { read: 'skills_read', run: 'skills_run' };

const MAX_READ_CHARACTERS = 200_000;
const MOST_CHOICES = 20;

/** Instructions often name a file without its folder. */
function fileAmong(files: string[], said: string, { name }: Skill): string {
  const path = posix.normalize(said.trim());
  const fitting = files.includes(path) ? [path] : files.filter((file) => file.endsWith(`/${path}`));
  if (fitting.length === 1 && fitting[0]) return fitting[0];
  throw new HearthError('skills.problem.noSuchFile', {
    name,
    file: said,
    files: files.slice(0, MOST_CHOICES).join(', '),
  });
}

/** The tools of one agent's skills. They belong to no agent's file, and reach no skill that is off for this one. */
export function skillTools({ home, config }: Services, agent: { id: string; readOnly: boolean }): Tool[] {
  function skillNamed(name: string): Skill {
    const on = config.get().agents[agent.id]?.skills.includes(name);
    const [skill] = on ? readLibrary(home, [name]).skills : [];
    if (!skill) throw new HearthError('skills.problem.notOn', { name });
    return skill;
  }

  const read = defineTool({
    name: SKILL_TOOLS.read,
    description: 'read a file of a skill',
    examples: [],
    input: z.object({ skill: z.string(), file: z.string() }),
    effect: 'read',
    async run({ skill: name, file: said }) {
      const skill = skillNamed(name);
      const file = fileAmong(skill.files, said, skill);
      const content = decodeText(await readFile(join(skill.folder, file)));
      if (content.includes('\0') || content.length > MAX_READ_CHARACTERS) {
        throw new HearthError('skills.problem.notText', { file, limit: MAX_READ_CHARACTERS });
      }
      return {
        text: content,
        data: { content },
        card: { kind: 'note', title: t('skills.read', { file, name }) },
      };
    },
  });

  const run = defineTool({
    name: SKILL_TOOLS.run,
    description: 'run a script of a skill',
    examples: [],
    input: z.object({ skill: z.string(), script: z.string(), args: z.array(z.coerce.string()).default([]) }),
    effect: 'irreversible',
    outsideText: true,
    async preview({ skill: name, script: said, args }) {
      const skill = skillNamed(name);
      const script = fileAmong(scriptsOf(skill), said, skill);
      return {
        action: t('skills.script.action', { script, name }),
        detail: t('skills.script.detail', { count: config.get().skills.timeoutSeconds }),
        items: [join(skill.folder, script), ...args.map((arg) => t('skills.script.argument', { arg }))],
        folder: skill.folder,
        version: await versionOf(skill),
      };
    },
    async run({ skill: name, script: said, args }, { signal }) {
      const skill = skillNamed(name);
      const script = fileAmong(scriptsOf(skill), said, skill);
      const output = await runScript(skill, { script, args }, config.get().skills.timeoutSeconds, signal);
      const title = t('skills.script.ran', { script, name });
      return { text: output || title, data: { output }, card: { kind: 'note', title } };
    },
  });

  return agent.readOnly ? [read] : [read, run];
}
