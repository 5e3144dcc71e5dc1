import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays } from '#shared/dates/index.ts';
import { emptyRecipe, readIngredients } from '#shared/recipes.ts';
import { expect, type App } from './app.ts';

/** Gives every screen something to show. The folder must be a granted one. */
export async function moveIn(app: App, folder: string): Promise<void> {
  async function tool(name: string, args: object) {
    const { ok, text } = await app.tool(name, args);
    expect.soft(ok, text).toBe(true);
  }
  const { date } = await app.call('household.today', {});
  await app.call('members.save', { name: 'Anna', colour: 'purple', allergies: ['milk'], diet: 'vegetarian' });
  await app.call('members.save', { name: 'Tom', colour: 'yellow', allergies: [], diet: null });
  await app.call('recipes.save', {
    recipe: {
      ...emptyRecipe(),
      title: 'Tortilla',
      servings: 4,
      totalMinutes: 75,
      tags: ['Dinner'],
      ingredients: readIngredients(['6 eggs', '1.5 kg potatoes', '2 tbsp butter']),
      steps: ['Fry the potatoes.', 'Add the eggs.'],
    },
  });
  await tool('menu_plan', { dish: 'Tortilla', when: 'today', shop: false });
  await tool('shopping_add', { items: ['2 l milk', '3 tins of tomatoes', 'bread'] });
  await tool('shopping_tick', { items: ['bread'] });
  await tool('calendar_add', { title: 'Dentist', when: 'today at 17:00', who: 'Anna' });
  await tool('calendar_add', { title: 'Football', when: 'every Monday at 18:00', who: 'Tom' });
  for (const [title, days] of Object.entries({ Bins: -1, Plants: 0, Windows: 3 })) {
    const repeat = { every: 1, unit: 'week' as const, weekdays: [] };
    await app.call('chores.save', { title, due: addDays(date, days), repeat });
  }
  await tool('chores_done', { chore: 'Plants' });
  await tool('automation_add', { when: 'every Monday at 8', do: 'remind me to take out the bins' });
  await app.call('memory.save', { kind: 'fact', text: 'The spare key is with Marta' });
  await app.call('access.createToken', { name: 'Kitchen tablet' });
  await app.call('backups.create', {});

  for (const name of ['boiler.txt', 'old.txt', 'older.txt'])
    writeFileSync(join(folder, name), 'The boiler is serviced in March.');
  await app.call('knowledge.index', { paths: [join(folder, 'boiler.txt')] });
  await tool('files_delete', { path: 'older.txt' });
  mkdirSync(join(folder, 'stains'));
  writeFileSync(
    join(folder, 'stains/SKILL.md'),
    '---\nname: stains\ndescription: Removes stains\n---\nSoak it.',
  );
  await app.call('skills.import', { path: join(folder, 'stains') });
}
