import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { blankDraft } from '#shared/calendar.ts';
import { addDays } from '#shared/dates/index.ts';
import { draft, kitchen, MONDAY, TODAY } from './kitchen.ts';

const DINNERS = { from: MONDAY, slots: ['dinner' as const] };

describe('filling a week', () => {
  test('leaves out what someone cannot eat, recent meals and desserts, and says so', async () => {
    const { recipe, plan, member, call, meals, menu, undo } = kitchen();
    await member('Anna', { allergies: ['peanuts'] });
    await member('Pau', { diet: 'vegetarian' });
    await recipe('Satay', ['peanuts']);
    await recipe('Roast', ['1 chicken']);
    await recipe('Unknown', []);
    await recipe('Chocolate cake', ['flour']);
    await plan(await recipe('Dal', ['lentils']), TODAY);
    await recipe('Pasta with tomato sauce', ['pasta']);
    await recipe('Risotto', ['rice']);
    await plan('Eating out');
    const before = await menu();

    const { planned, note, undoId } = await call('menu.fill', DINNERS);
    expect(planned).toBe(2);
    expect(note).toMatch(
      /^4 slots.*2 may not suit.*1 could not be checked.*1 is already.*1 is for another time/,
    );
    expect(note).toMatch(
      /One more recipe would do with a separate dish for Pau.*\nOpen a recipe with a question mark/,
    );
    const titles = (await meals()).map(({ title }) => title).sort();
    expect(titles).toEqual(['Dal', 'Eating out', 'Pasta with tomato sauce', 'Risotto']);
    await expect(call('menu.fill', DINNERS)).rejects.toThrow('Nothing could be planned');
    await undo(undoId);
    expect(await menu()).toEqual(before);
  });

  test('gives the dinners their recipes first when there are too few', async () => {
    const { recipe, call, meals } = kitchen();
    for (const food of ['rice', 'pasta', 'lentils']) await recipe(`Dish of ${food}`, [food]);
    await call('menu.fill', { from: MONDAY, slots: ['lunch', 'dinner'] });
    expect((await meals()).map(({ slot }) => slot)).toEqual(['dinner', 'dinner', 'dinner']);
  });

  test('never serves the same meat two days running when it need not', async () => {
    const { recipe, call, meals } = kitchen();
    for (const food of ['chicken', 'salmon', 'beef'])
      for (const letter of 'ABCDE') await recipe(`${food} ${letter}${food.length}`, [food]);
    expect(await call('menu.fill', DINNERS)).toMatchObject({ planned: 7, note: null });
    const foods = (await meals()).map(({ title }) => title.split(' ')[0]);
    expect(foods.filter((food, day) => food === foods[day - 1])).toEqual([]);
  });

  test('fills the meals that were asked for, from today on', async () => {
    const { recipe, tool, menu } = kitchen();
    expect((await tool('menu_fill')).text).toContain('no recipes');
    await recipe('Stew', ['beef']);
    await recipe('Eggs Benedict', ['eggs'], { tags: ['Brunch'] });
    await tool('menu_fill', { when: 'breakfasts this week' });
    await tool('menu_fill');
    expect(await menu()).toEqual([`${TODAY} breakfast Eggs Benedict`, `${MONDAY} dinner Stew`]);
  });

  test('plans for the four who eat, and no pudding, bread or sauce for dinner', async () => {
    const { recipe, member, call, meals } = kitchen();
    for (const name of ['A', 'B', 'C', 'D']) await member(name, {});
    await recipe('Stew', ['beef', 'sugar'], { servings: 2 });
    await recipe('Fish cakes', ['cod', 'flour'], { servings: 8 });
    await recipe('Leek tart', ['leeks', 'flour'], { servings: 20 });
    await recipe('Queen of puddings', ['milk', 'eggs']);
    await recipe('Nan’s special', ['plums', 'caster sugar', 'cream'], { tags: ['Sunday dinner'] });
    await recipe('Arroz con leche', ['arroz', 'leche', 'azúcar']);
    await recipe('Bloomer', ['flour', 'yeast', 'water']);
    await recipe('Salsa verde', ['perejil', 'ajo']);
    await call('menu.fill', DINNERS);
    expect((await meals()).map(({ title, servings }) => `${title} ${servings}`).sort()).toEqual([
      'Fish cakes 4',
      'Leek tart 4',
      'Stew 4',
    ]);
  });

  test('takes a number of meals, a diet and a time limit, and says what it left out', async () => {
    const { recipe, call, meals } = kitchen();
    for (const food of ['lentils', 'tofu', 'leeks'])
      await recipe(`Quick ${food}`, [food], { totalMinutes: 20 });
    await recipe('Steak', ['beef'], { totalMinutes: 10 });
    await recipe('Mystery', ['zorblax'], { totalMinutes: 10 });
    await recipe('Slow beans', ['beans'], { totalMinutes: 90 });
    await recipe('Untimed rice', ['rice']);
    const { note } = await call('menu.fill', { ...DINNERS, meals: 2, diet: 'vegetarian', minutes: 30 });
    expect((await meals()).map(({ title }) => title.split(' ')[0])).toEqual(['Quick', 'Quick']);
    expect(note).toMatch(/left out: 1 may not suit.*1 .*could not be checked.*2 take over 30 minutes/);
  });

  test('one vegetarian with a dish of their own does not rule out meat', async () => {
    const { recipe, member, call } = kitchen();
    const id = await member('Pau', { diet: 'vegetarian' });
    await recipe('Roast', ['1 chicken']);
    await expect(call('menu.fill', DINNERS)).rejects.toThrow('1 may not suit');
    await member('Pau', { id, diet: 'vegetarian', ownDish: true });
    expect(await call('menu.fill', DINNERS)).toMatchObject({ planned: 1 });
  });

  test('skips the evenings when everyone is out, and only those', async () => {
    const { recipe, member, call, meals } = kitchen();
    const [anna, kit] = [await member('Anna', {}), await member('Kit', {})];
    for (let number = 0; number < 7; number++) await recipe(`Stew ${number}`, ['beef']);
    const event = (day: number, more: object) => {
      const draft = {
        ...blankDraft(addDays(MONDAY, day)),
        title: 'Out',
        time: '19:00',
        endTime: '21:00',
        ...more,
      };
      return call('calendar.add', { draft });
    };
    await event(0, { memberIds: [anna, kit] });
    await event(1, { memberIds: [anna] });
    await event(1, { memberIds: [kit] });
    await event(2, {});
    await event(3, { memberIds: [anna] });
    await event(4, { memberIds: [anna, kit], time: '12:00', endTime: '18:30' });
    await event(5, { memberIds: [anna, kit], time: null, endTime: null });
    await event(6, { rule: 'FREQ=WEEKLY' });
    const { note } = await call('menu.fill', DINNERS);
    expect((await meals()).map(({ date }) => date)).toEqual([3, 4, 5, 6].map((day) => addDays(MONDAY, day)));
    expect(note).toMatch(/Monday.*Tuesday.*Wednesday.*everyone out/);
  });

  test('prefers what is at home, however many recipes there are', async () => {
    const { recipe, call, meals } = kitchen();
    for (let number = 0; number < 40; number++) await recipe(`Stew${number}`, ['beans']);
    await recipe('Dal', ['lentils', 'water']);
    await call('pantry.add', { text: 'lentejas' });
    await call('menu.fill', { ...DINNERS, meals: 1 });
    expect(await meals()).toMatchObject([{ title: 'Dal' }]);
  });

  test('takes a recipe that it cannot read only when no other is left', async () => {
    const { recipe, call, meals } = kitchen();
    for (let number = 0; number < 5; number++) await recipe(`Rakott${number}`, ['cukor', 'liszt']);
    await recipe('Dal', ['lentils']);
    await call('menu.fill', DINNERS);
    expect((await meals()).map(({ title }) => title.slice(0, 3)).slice(0, 2)).toEqual(['Dal', 'Rak']);
  });

  test('sees a recipe that was edited since the last fill', async () => {
    const { recipe, member, call, undo } = kitchen();
    await member('Anna', { allergies: ['peanuts'] });
    const id = await recipe('Noodles', ['rice noodles']);
    await undo((await call('menu.fill', DINNERS)).undoId);
    await call('recipes.save', { id, recipe: draft('Noodles', ['rice noodles', 'peanuts']) });
    await expect(call('menu.fill', DINNERS)).rejects.toThrow('1 may not suit');
  });

  test('a swap gives another dish that suits the eaters, and the list follows', async () => {
    const { recipe, plan, member, call, list } = kitchen();
    await member('Anna', { allergies: ['peanuts'] });
    const soup = await recipe('Soup', ['4 leeks']);
    await recipe('Satay', ['peanuts']);
    await recipe('Omelette', ['8 eggs']);
    const id = await plan(soup, MONDAY, { listed: true });
    await call('menu.swap', { id });
    expect(await list()).toEqual(['eggs: 2']);
    await expect(call('menu.swap', { id, except: [soup] })).rejects.toThrow('No other recipe');
  });
});

test('neither a fill nor a swap ever plans a clash or an unchecked recipe for someone with an allergy', async () => {
  const allergies = ['nuts', 'peanuts', 'milk', 'eggs', 'fish', 'sesame', 'mushrooms'];
  /** Each line with the allergies for which it is not safe, written down apart from the catalogue. */
  const lines: Record<string, string[]> = {
    '200 g rice': [],
    '2 leeks': [],
    '1 chicken': [],
    '3 tomates': [],
    '50 g filberts': ['nuts'],
    '100 g de almendras': ['nuts'],
    '花生 50克': ['peanuts'],
    '30 g ghee': ['milk'],
    '3 quả trứng': ['eggs'],
    '4 anchovies': ['fish'],
    '1 tbsp tahini': ['sesame'],
    '6 shiitake': ['mushrooms'],
    '2 tbsp pesto': ['nuts', 'milk'],
    '1 cup zorblax': allergies,
    '1 leek with zorblax': allergies,
  };
  const steps: Record<string, string[]> = {
    'Cook.': [],
    'Stir well.': [],
    'Scatter with walnuts.': ['nuts'],
  };
  const dish = fc.record({
    lines: fc.subarray(Object.keys(lines), { maxLength: 3 }),
    step: fc.constantFrom(...Object.keys(steps)),
  });
  const person = fc.record({
    allergies: fc.subarray(allergies, { minLength: 1, maxLength: 2 }),
    diet: fc.constantFrom(null, 'vegetarian'),
    ownDish: fc.boolean(),
  });

  const { recipe, member, call, meals } = kitchen();
  const dangers = new Map<number, string[]>();
  for (const [index, each] of (await fc.sample(dish, { seed: 16, numRuns: 60 })).entries()) {
    const found = each.lines.length === 0 ? allergies : each.lines.flatMap((line) => lines[line]);
    dangers.set(await recipe(`Supper ${index}`, each.lines, { steps: [each.step] }), [
      ...found,
      ...steps[each.step],
    ]);
  }
  const ids = [await member('A', {}), await member('B', {})];
  const random = vi.spyOn(Math, 'random');
  onTestFinished(() => random.mockRestore());
  let planned = 0;

  await fc.assert(
    fc.asyncProperty(person, person, fc.integer({ min: 1, max: 2 ** 30 }), async (first, second, seed) => {
      let state = seed;
      random.mockImplementation(() => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647);
      await member('A', { id: ids[0], ...first });
      await member('B', { id: ids[1], ...second });
      await call('menu.fill', DINNERS).catch((error) => expect(error.message).toMatch(/^Nothing could/));
      const filled = await meals();
      for (const { id } of filled.slice(0, 1))
        await call('menu.swap', { id }).catch((error) => expect(error.message).toMatch(/^No other/));

      for (const { recipeId, safety } of [...filled, ...(await meals())]) {
        const avoided = [...first.allergies, ...second.allergies];
        expect(dangers.get(recipeId).filter((danger) => avoided.includes(danger))).toEqual([]);
        expect(safety.map(({ status }) => status)).toEqual(['clear', 'clear']);
      }
      planned += filled.length;
      for (const { id } of filled) await call('menu.remove', { id });
    }),
    { seed: 16, numRuns: 40 },
  );
  expect(planned).toBeGreaterThan(100);
});
