import { z } from 'zod';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool } from '#main/tools/tool.ts';
import { HearthError } from '#shared/errors.ts';
import { describeSource } from '#shared/importing.ts';
import { t } from '#shared/text.ts';
import { webAddress } from './fetch.ts';
import { importSource } from './import.ts';

export function importingTools(services: Services): Tool[] {
  return [
    defineTool({
      name: 'recipes_import',
      description: 'save from a web page',
      examples: [{ request: 'save https://example.com/pie', args: { url: 'https://example.com/pie' } }],
      input: z.object({ url: z.string() }),
      hears: { recipes_import: (said) => ({ url: /https?:\/\/\S+/.exec(said.whole())?.[0] }) },
      effect: 'external',
      final: true,
      outsideText: true,
      preview({ url }) {
        const { host, href } = webAddress(url);
        return {
          action: t('importing.tool.action', { host }),
          detail: t('importing.tool.detail'),
          items: [href],
        };
      },
      async run({ url }, { signal }) {
        const report = await importSource(
          services,
          { url },
          { dryRun: false, signal, report: () => undefined },
        );
        const { name, refusal, recipes, skipped } = report;
        if (refusal) throw new HearthError('importing.refusal', { name, cause: refusal });
        const title = describeSource(report);
        const items = recipes.map((recipe) => recipe.title);
        return {
          text: `${title}: ${items.join('; ')}`,
          data: { recipes, skipped },
          card: { kind: 'note', title, items, detail: skipped[0]?.why },
        };
      },
    }),
  ];
}
