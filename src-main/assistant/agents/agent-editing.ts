import { readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { installed, writeWhole } from '#main/config/index.ts';
import type { agentFileCommands, AgentText } from '#shared/commands/agents.ts';
import type { Handlers } from '#shared/commands/define.ts';
import { decodeText } from '#main/decode.ts';
import { codeOf, HearthError, messageOf } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { t } from '#shared/text.ts';
import { readForm, withChanges } from './agent-form.ts';
import type { AssistantServices } from '../services.ts';
import { agentPaths } from './registry.ts';

const BLANK = '---\nmodel: strong\n---\n';
const LONGEST_ID = 40;

const idOf = (path: string): string => basename(path, '.md');
const textOf = (path: string): string => decodeText(readFileSync(path));

/** An id is looked up among the files that there are, and so never becomes a path by itself. */
function pathIn(folder: string, id: string): string | undefined {
  return agentPaths(folder).find((path) => idOf(path) === id);
}

function saveFile(path: string, text: string): void {
  try {
    writeWhole(path, text);
  } catch (error) {
    throw new HearthError('agentEditor.problem.notSaved', { path, cause: codeOf(error) ?? messageOf(error) });
  }
}

/** The commands of the agent editor. */
export function agentFileHandlers({
  home,
  config,
  events,
  tools,
}: Pick<AssistantServices, 'home' | 'config' | 'events' | 'tools'>): Handlers<typeof agentFileCommands> {
  const [own, builtIn] = [join(home, 'agents'), installed('agents')];
  const read = (text: string): AgentText =>
    readForm(
      text,
      tools().map(({ name }) => name),
    );

  function currentText(id: string): string {
    const path = pathIn(own, id) ?? pathIn(builtIn, id);
    if (!path) throw new HearthError('agentEditor.problem.gone', { agent: id });
    return textOf(path);
  }

  /** In plain letters, so that `@id` names it in a message. */
  function freeId(name: string): string {
    const stem =
      fold(name)
        .match(/[a-z\d]+/g)
        ?.join('-')
        .slice(0, LONGEST_ID) ?? 'agent';
    const taken = new Set([own, builtIn].flatMap(agentPaths).map((path) => idOf(path).toLowerCase()));
    let id = stem;
    for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
    return id;
  }

  /** Settings lays its choice of profile over the file's, which would hide one made in the editor. */
  function dropOverride(id: string, ...keys: string[]): void {
    if (id in config.get().agents && !config.problem())
      config.set([{ path: ['agents', id, ...keys], value: null }]);
  }

  return {
    'agents.files': () =>
      agentPaths(own).map((path) => ({
        id: idOf(path),
        path,
        replaces: pathIn(builtIn, idOf(path)) !== undefined,
      })),

    'agents.open'({ id, copy }) {
      if (id === undefined) return read(BLANK);
      const opened = read(currentText(id));
      if (!copy || !opened.form) return opened;
      const name = t('agentEditor.copyName', { name: opened.form.name || id });
      return read(withChanges(opened.text, { name, description: opened.form.description }));
    },

    'agents.revise'({ text, changes }) {
      const before = read(text);
      return before.problem ? before : read(withChanges(text, changes));
    },

    'agents.save'({ text, replacing }) {
      const { form, problem } = read(text);
      if (problem) throw new HearthError('agentEditor.problem.line', problem);
      if (!replacing && !form.name.trim()) throw new HearthError('agentEditor.problem.noName');
      if (replacing && currentText(replacing.id) !== replacing.text)
        throw new HearthError('agentEditor.problem.changed');
      const id = replacing?.id ?? freeId(form.name);
      const existing = pathIn(own, id);
      saveFile(existing ?? join(own, `${id}.md`), text);
      if (!replacing || read(replacing.text).form?.model !== form.model) dropOverride(id, 'model');
      events.changed('agents');
      return id;
    },

    'agents.delete'({ id }) {
      const path = pathIn(own, id);
      if (!path) throw new HearthError('agentEditor.problem.notYours', { agent: id });
      rmSync(path);
      if (!pathIn(builtIn, id)) dropOverride(id);
      events.changed('agents');
    },
  };
}
