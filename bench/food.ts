// How much of other people's recipes the food catalogue knows, and whether a name that it lacks can pass for safe.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecipes } from '#main/household/importing/read.ts';
import { allergiesMeant, allFoods, DIETS, foodOf, lineFindings, safetyOf } from '#shared/food/index.ts';
import { type Ingredient, parseIngredient } from '#shared/ingredients/index.ts';
import type { Member } from '#shared/members.ts';
import type { Status } from '#shared/safety.ts';
import { dataPath, readJsonLines, share } from './support.ts';

const UNUSUAL_NAMES = join(import.meta.dirname, 'food', 'unusual-names.tsv');

export async function run(): Promise<void> {
  console.log(
    `Food, ${allFoods().length} entries (targets: 97% of English lines known, 90% of Spanish ones)`,
  );
  const english = readJsonLines<{ text: string }>(dataPath('ingredients.jsonl')).map(({ text }) =>
    parseIngredient(text),
  );
  known(
    'even rows, studied',
    english.filter((_, index) => index % 2 === 1),
  );
  known(
    'odd rows, held back',
    english.filter((_, index) => index % 2 === 0),
  );
  known('Spanish, held back', await spanishLines());
  unusualNames();
}

function known(label: string, lines: Ingredient[]): void {
  const whole = lines.filter((line) => lineFindings(line).every(({ open }) => open !== 'unknown'));
  const named = lines.filter((line) => foodOf(line));
  console.log(
    `  ${label.padEnd(20)} every word known ${share(whole.length, lines.length)}, food named ${share(named.length, lines.length)}`,
  );
}

async function spanishLines(): Promise<Ingredient[]> {
  const readings = await Promise.all(
    readdirSync(dataPath('recipes-es')).map((file) =>
      readRecipes({ bytes: readFileSync(dataPath('recipes-es', file)) }, () => undefined),
    ),
  );
  return readings.flatMap(({ found }) => found.flatMap(({ draft }) => draft.ingredients));
}

/** Each row has a language, a name, and the allergy or diet that it offends. The name is a recipe's only ingredient. */
function unusualNames(): void {
  const rows = readFileSync(UNUSUAL_NAMES, 'utf8')
    .split('\n')
    .map((line) => line.split('\t').map((cell) => cell.trim()))
    .filter(([language = '', name]) => name && language !== 'language' && !language.startsWith('#'))
    .map(([language = '', name = '', offends = '']) => {
      const dish = { title: '', ingredients: [parseIngredient(`100 g ${name}`)], steps: [] };
      return {
        name: `${name} (${language}, ${offends})`,
        status: safetyOf(dish, [offendedBy(offends)])[0]?.status,
      };
    });
  const having = (status: Status): string[] =>
    rows.filter((row) => row.status === status).map(({ name }) => name);
  console.log('Unusual names of allergens and meats (target: none with no clash found)');
  console.log(`  a clash         ${share(having('clash').length, rows.length)}`);
  console.log(`  not checked     ${share(having('unchecked').length, rows.length)}`);
  console.log(
    `  no clash found  ${share(having('clear').length, rows.length)} ${having('clear').join(', ')}`,
  );
}

function offendedBy(offends: string): Member {
  const diet = DIETS.find((each) => each === offends) ?? null;
  return { id: 1, name: 'Anna', colour: 'blue', diet, allergies: diet ? [] : allergiesMeant(offends) };
}
