import { z } from 'zod';
import type { ToolOffer } from '#main/models/index.ts';
import { SKILL_TOOLS } from '#main/skills/tools.ts';
import type { Tool } from '#main/tools/tool.ts';
import { foldedWords } from '#shared/fold.ts';
import type { Agent } from '../agents/registry.ts';

const MOST_OFFERED = 8;
/** Hearth's own tools are brief, so an agent that has only those is offered this many. */
const MOST_OF_OUR_OWN = 12;
const NAME_WEIGHT = 3;
/** As much as a rare word in a name. */
const POINTED_OUT = 6;
const STEM_LETTERS = 5;

const offers = new WeakMap<Tool, ToolOffer>();

/** A tool as a model is told of it. */
export function offerOf(tool: Tool): ToolOffer {
  const known = offers.get(tool);
  if (known) return known;
  const { $schema, ...parameters } =
    tool.parameters ??
    z.toJSONSchema(tool.input, {
      io: 'input',
      override({ jsonSchema }) {
        // The bounds of every safe integer tell a model nothing, at some length.
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      },
    });
  const offer = { name: tool.name, description: tool.description, examples: tool.examples, parameters };
  offers.set(tool, offer);
  return offer;
}

function stemsOf(text: string): Set<string> {
  const words = foldedWords(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
  return new Set(
    words.map((word) =>
      word
        .replace(/(?<=..)ies$/, 'y')
        .replace(/(?<=...)s$/, '')
        .slice(0, STEM_LETTERS),
    ),
  );
}

/** Whether a request has a word of one of these tools' names. */
export function speaksOf(tools: Tool[], request: string): boolean {
  const said = stemsOf(request);
  return tools.some(({ name }) => [...stemsOf(name)].some((stem) => stem.length > 3 && said.has(stem)));
}

/**
 * The tools that a model is told of. Of many, it gets those that share the rarest words with the request, or that the
 * agent's file points out: eight, or as many as there is `room` for. They keep their order, so that like requests make the same prompt.
 */
export function offersFor(
  { tools, prompt, remember }: Agent,
  request: string,
  room?: { characters: number },
): ToolOffer[] {
  const fits = (chosen: Tool[]): boolean =>
    chosen.length <=
      (tools.some(({ server }) => server) ? MOST_OFFERED : room ? Infinity : MOST_OF_OUR_OWN) ||
    JSON.stringify(chosen.map(offerOf)).length <= (room?.characters ?? 0);
  if (fits(tools)) return tools.map(offerOf);
  const pointedOut = new Set([
    ...(prompt.match(/[\w-]+/g) ?? []),
    ...remember.map(({ tool }) => tool),
    ...Object.values(SKILL_TOOLS),
  ]);
  const scored = tools.map((tool) => ({
    tool,
    name: stemsOf(tool.name),
    all: stemsOf(`${tool.name} ${tool.description}`),
    score: pointedOut.has(tool.name) ? POINTED_OUT : 0,
  }));
  for (const stem of stemsOf(request)) {
    const having = scored.filter(({ all }) => all.has(stem));
    const rarity = Math.log(tools.length / having.length);
    for (const each of having) each.score += rarity * (each.name.has(stem) ? NAME_WEIGHT : 1);
  }
  const ranked = scored.toSorted((a, b) => b.score - a.score).map(({ tool }) => tool);
  let count = MOST_OFFERED;
  while (room && fits(ranked.slice(0, count + 1))) count++;
  return tools.filter((tool) => ranked.indexOf(tool) < count).map(offerOf);
}
