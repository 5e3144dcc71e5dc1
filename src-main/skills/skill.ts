import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { readFrontMatter } from '#main/config/index.ts';
import { decodeText } from '#main/decode.ts';
import { HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';

/** A folder in the Agent Skills format. */
export interface Skill {
  name: string;
  description: string;
  instructions: string;
  folder: string;
  /** Its ordinary files, by their paths within it. Nothing else is ever read, run or copied: links are not followed. */
  files: string[];
}

export const SKILL_FILE = 'SKILL.md';
const LIMITS = { files: 2000, megabytes: 50 };

const frontMatter = z.object({
  name: z
    .string()
    .max(64)
    .regex(/^[\p{Ll}\p{Lo}\d]+(-[\p{Ll}\p{Lo}\d]+)*$/u, { error: () => t('skills.problem.name') }),
  description: z.string().trim().min(1).max(1024),
});

function filesIn(folder: string): string[] {
  const files: string[] = [];
  const folders = [''];
  let bytes = 0;
  for (const within of folders) {
    for (const name of readdirSync(join(folder, within))) {
      const path = within + name;
      const stats = lstatSync(join(folder, path));
      if (stats.isDirectory() && name !== '.git') folders.push(`${path}/`);
      if (stats.isFile()) {
        files.push(path);
        bytes += stats.size;
      }
      if (files.length + folders.length > LIMITS.files || bytes > LIMITS.megabytes * 1e6) {
        throw new HearthError('skills.problem.tooLarge', { folder, ...LIMITS });
      }
    }
  }
  return files.sort();
}

export function readSkill(folder: string): Skill {
  const path = join(folder, SKILL_FILE);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new HearthError('skills.problem.noFile', { folder });
  const files = filesIn(folder);
  if (!files.includes(SKILL_FILE)) throw new HearthError('skills.problem.noFile', { folder });
  const { settings, body } = readFrontMatter(decodeText(readFileSync(path)), frontMatter, path);
  return { ...settings, instructions: body, folder, files };
}

/** Changes with any of the skill's files, since a script can load the others. */
export async function versionOf({ folder, files }: Skill): Promise<string> {
  const hash = createHash('sha256');
  for (const file of files) {
    const content = await readFile(join(folder, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}
