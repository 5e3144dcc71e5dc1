import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { FoundRecipe } from '#shared/extraction.ts';
import { plainRecipe } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { EXIT, fail, type JsonFlag, jsonOption, printable, printJson, warn, withFolder } from './session.ts';

function asJson({ recipe, evidence, pages, unplaced }: FoundRecipe): object {
  const plain = plainRecipe(recipe);
  return {
    ...plain,
    ingredients: plain.ingredients.map((line, at) => ({ ...line, ...evidence[at] })),
    pages,
    unplaced,
  };
}

function asText({ recipe, evidence, unplaced = [] }: FoundRecipe): string {
  const ingredients = recipe.ingredients.flatMap(({ text }, at) => [
    `- ${text}`,
    ...(evidence[at]?.doubts ?? []).map(({ reason }) => `    ? ${reason}`),
  ]);
  const steps = recipe.steps.map((step, at) => `${at + 1}. ${step}`);
  const rest = unplaced.length > 0 ? [t('review.unplaced.heading'), ...unplaced].join('\n  ') : '';
  const parts = [recipe.title || t('extraction.untitled'), ingredients.join('\n'), steps.join('\n'), rest];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

export function addExtract(program: Command): void {
  program
    .command('extract')
    .description(t('extraction.cli.about'))
    .argument('<files...>', t('extraction.cli.files'))
    .addOption(jsonOption())
    .action((files: string[], flags: JsonFlag) =>
      withFolder(async (link, stop) => {
        const id = randomUUID();
        stop.addEventListener(
          'abort',
          () => void link.call('extraction.stop', { id }).catch(() => undefined),
        );
        const read = await link.call('extraction.read', {
          id,
          sources: files.map((file) => ({ path: resolve(file) })),
        });
        if (!read) return fail(t('cli.stopped'), EXIT.stopped);
        if (flags.json) printJson({ recipes: read.recipes.map(asJson) });
        else process.stdout.write(printable(read.recipes.map(asText).join('\n\n')));
        if (read.lacksPhotoReader) warn(t('setup.photoReader.cli.lacking'));
        for (const notice of read.notices) warn(notice);
      }),
    );
}
