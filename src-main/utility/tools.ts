import { z } from 'zod';
import { defineTool, type Tool, type ToolContext, type ToolResult } from '#main/tools/tool.ts';
import { readNumber } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { roll } from './dice.ts';
import { withDecimalPoints } from './notation.ts';

export interface UtilityServices {
  /** One answer in words, from the model of the agent that made the call. Fails if there is none. */
  complete: (request: { system: string; text: string }, context: ToolContext) => Promise<string>;
}

const words = z.string().trim().min(1);
const answers = { effect: 'read', final: true } as const;

const calculate = async ({ expression }: { expression: string }): Promise<ToolResult> =>
  (await import('./calculate.ts')).calculate(expression);
const convert = async (args: { value: number; from: string; to: string }): Promise<ToolResult> =>
  (await import('./convert.ts')).convert(args);

export function utilityTools({ complete }: UtilityServices): Tool[] {
  return [
    defineTool({
      ...answers,
      name: 'utility_calculate',
      description: 'Arithmetic',
      examples: [
        { request: 'what is 12% of 250?', args: { expression: '12% of 250' } },
        { request: 'split 90 plus 6 between 4', args: { expression: '(90+6)/4' } },
      ],
      input: z.object({ expression: words }),
      hears: {
        utility_calculate(said) {
          const sum = said.one('what');
          return { expression: sum && withDecimalPoints(sum) };
        },
      },
      finds: calculate,
      run: calculate,
    }),
    defineTool({
      ...answers,
      name: 'utility_convert',
      description: 'Convert units',
      examples: [
        { request: 'how many feet are in 3 metres?', args: { value: 3, from: 'metres', to: 'feet' } },
      ],
      input: z.object({ value: z.number(), from: words, to: words }),
      hears: {
        utility_convert(said) {
          const [, digits = '', from] = /^(-?[\d.,]+) ?(\D+)$/.exec(said.one('what') ?? '') ?? [];
          return { value: readNumber(digits) ?? undefined, from, to: said.one('to') };
        },
      },
      finds: convert,
      run: convert,
    }),
    defineTool({
      ...answers,
      name: 'utility_dice',
      description: 'Roll dice',
      examples: [{ request: 'roll two dice', args: { count: 2, sides: 6 } }],
      input: z.object({ count: z.int().default(1), sides: z.int().default(6) }),
      hears: { utility_dice: () => [] },
      run: roll,
    }),
    defineTool({
      ...answers,
      name: 'utility_translate',
      description: 'Translate',
      examples: [{ request: 'say see you soon in German', args: { text: 'see you soon', to: 'German' } }],
      input: z.object({ text: words, to: words }),
      hears: { utility_translate: () => [] },
      material: 'text',
      async run({ text, to }, context) {
        const system = `Translate the user's text into ${to}. Reply with the translation only.`;
        const translation = (await complete({ system, text }, context)).trim();
        const detail = t('utility.translate.detail', { language: to });
        return {
          text: translation,
          data: { translation },
          card: { kind: 'answer', topic: 'translation', question: text, answer: translation, detail },
        };
      },
    }),
  ];
}
