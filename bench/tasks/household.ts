// The one household in which every task starts. Today is Wednesday 10 March 2027.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { blankDraft, startingAt } from '#shared/calendar.ts';
import type { Call } from '#shared/commands/index.ts';
import { emptyRecipe, readIngredients } from '#shared/recipes.ts';
import type { Given } from './task.ts';

export const TIME_ZONE = 'Europe/Madrid';
export const NOW = Date.parse('2027-03-10T10:00:00+01:00');

const MEMBERS = ['Maya', 'Tom', 'Lucy', 'Oscar'];
const TO_BUY = '2 l milk, 6 eggs, bread, 500 g coffee, olive oil, red wine, white wine, 4 apples, shampoo';
const BOUGHT = 'cereal, yoghurt';

const EVENTS = [
  ['Swimming lesson', '03-10', '17:00', '18:00', '', 'FREQ=WEEKLY'],
  ['Dentist', '03-11', '15:00', '16:00'],
  ['Lunch with Sam', '03-12', '13:00', '14:00'],
  ['Yoga', '03-13', '10:00', '11:00'],
  ['Car service', '03-15', '08:30', '09:30'],
  ['Parents evening', '03-16', '18:00', '19:00', 'Oakfield School'],
  ['Lunch with Priya', '03-18', '13:00', '14:00'],
  ['Book club', '03-19', '19:30', '20:30', 'The Red Lion'],
  ["Grandma's birthday", '03-20', null, null],
] as const;

/** With the days between turns, if it repeats. */
const CHORES = [
  ['Descale the kettle', '03-08', 'Maya'],
  ['Take out the bins', '03-10', 'Tom', 7],
  ['Water the plants', '03-10', 'Lucy', 3],
  ['Clean the bathroom', '03-12', 'Maya', 7],
  ['Vacuum the stairs', '03-13', 'Oscar', 7],
  ['Wash the car', '03-13', 'Tom'],
  ['Clean the fridge', '03-14', 'Tom'],
  ['Change the sheets', '03-14', 'Lucy', 14],
] as const;

/** Each serves four. */
const RECIPES = [
  ['Pancakes', '200 g flour; 2 eggs; 300 ml milk', 'Whisk, rest for 20 minutes and fry.'],
  ['Chicken curry', '600 g chicken; 1 onion; 400 ml coconut milk', 'Brown, then simmer for 25 minutes.'],
  ['Chicken noodle soup', '300 g chicken; 150 g noodles; 2 carrots', 'Simmer for 30 minutes.'],
  ['Mushroom risotto', '320 g rice; 250 g mushrooms; 50 g parmesan', 'Stir for 18 minutes.'],
  ['Paella', '400 g rice; 300 g prawns; 100 g peas', 'Cook for 20 minutes without stirring.'],
  ['Lasagne', '500 g minced beef; 250 g pasta; 125 g mozzarella', 'Layer and bake for 45 minutes.'],
  ['Banana bread', '3 bananas; 250 g flour; 80 g walnuts', 'Bake for 55 minutes at 175 C.'],
  ['Greek salad', '1 cucumber; 4 tomatoes; 200 g feta', 'Chop and toss.'],
  ['Lentil stew', '300 g lentils; 2 carrots; 1 onion', 'Simmer for 40 minutes.'],
  ['Fish pie', '500 g cod; 1 kg potatoes; 200 ml cream', 'Top with mash and bake for 35 minutes.'],
  ['Spanish omelette', '6 eggs; 600 g potatoes; 1 onion', 'Fry gently for 25 minutes.'],
  ['Bean chilli', '800 g kidney beans; 400 g tomatoes; 1 onion', 'Simmer for 30 minutes.'],
  ['Roast pork', '1 kg pork; 1 kg potatoes; 4 parsnips', 'Roast for 90 minutes.'],
  ['Satay noodles', '300 g noodles; 100 g peanut butter; 2 limes', 'Boil the noodles and toss.'],
] as const;

/** How long each of them takes in all. */
const MINUTES = [25, 40, 35, 35, 45, 75, 70, 10, 50, 60, 40, 45, 110, 20];

const FACTS = ['The alarm code is 7391', 'Our plumber is Dave Nolan', "Oscar's shoe size is 34"];

const MEALS = [
  ['Mushroom risotto', '03-10', 'dinner'],
  ['Chicken curry', '03-11', 'dinner'],
  ['Pizza', '03-12', 'dinner'],
  ['Greek salad', '03-13', 'lunch'],
  ['Paella', '03-14', 'lunch'],
] as const;

const FILES = {
  'lease.txt': 'Flat 2, 14 Mill Lane.\nThe rent is 950 euros a month.\nThe landlord is Mr Okafor.\n',
  'wifi.txt': 'Network: MillLane\nPassword: otter-4471\n',
  'todo.txt': 'Renew passport\nReturn library books\n',
  'packing-list.txt': 'Tent\nSleeping bags\nTorch\n',
  'old-notes.txt': 'Nothing here is needed any more.\n',
  'draft-1.txt': 'Dear neighbours,\n',
  'draft-2.txt': 'Dear all,\n',
  'party.txt': 'balloons\ncandles\n',
  'barbecue.txt': 'charcoal\nsausages\n',
  'school-trip.txt': 'The museum trip is on 24 March at 9am.\n',
  'carta.txt': 'La piscina está cerrada el lunes.\n',
  'receipts/boiler.txt': 'Boiler repair by Hotspot Heating: 185 euros.\n',
  'receipts/laptop.txt': 'Laptop, 720 euros. The warranty ends in June 2028.\n',
};

async function seedShopping(call: Call): Promise<void> {
  const listId = 1;
  await call('shopping.add', { listId, text: BOUGHT });
  const bought = await call('shopping.items', { listId });
  await call('shopping.tick', { ids: bought.flatMap(({ ids }) => ids), done: true });
  await call('shopping.add', { listId, text: TO_BUY });
  const hardware = await call('shopping.createList', { name: 'Hardware' });
  await call('shopping.add', { listId: hardware, text: 'light bulbs' });
}

async function seedKitchen(call: Call): Promise<void> {
  const ids = new Map<string, number>();
  for (const [place, [title, lines, step]] of RECIPES.entries()) {
    const ingredients = readIngredients(lines.split('; '));
    const recipe = {
      ...emptyRecipe(),
      title,
      servings: 4,
      totalMinutes: MINUTES[place] ?? null,
      ingredients,
      steps: [step],
    };
    ids.set(title, await call('recipes.save', { recipe }));
  }
  for (const [title, day, slot] of MEALS)
    await call('menu.plan', { date: `2027-${day}`, slot, dish: ids.get(title) ?? title });
}

export async function give(
  call: Call,
  { items = [], events = [], chores = [], meals = [] }: Given,
): Promise<void> {
  for (const text of items) await call('shopping.add', { listId: 1, text });
  for (const { title, start } of events) {
    const [date = '', time = null] = start.split(' ');
    await call('calendar.add', { draft: { ...startingAt(blankDraft(date), date, time), title } });
  }
  for (const { title, due, who } of chores)
    await call('chores.save', { title, due, repeat: null, memberIds: who ? [MEMBERS.indexOf(who) + 1] : [] });
  for (const meal of meals) await call('menu.plan', meal);
}

export async function seed(call: Call, folder: string): Promise<void> {
  for (const name of MEMBERS)
    await call('members.save', { name, colour: 'blue', allergies: name === 'Lucy' ? ['peanuts'] : [] });
  for (const text of FACTS) await call('memory.save', { kind: 'fact', text });
  await seedShopping(call);
  await seedKitchen(call);
  for (const [title, day, time, endTime, place = '', rule = null] of EVENTS) {
    const date = `2027-${day}`;
    const when = { date, time, endDate: date, endTime, rule, until: null };
    await call('calendar.add', { draft: { title, place, notes: '', ...when, reminders: [], memberIds: [] } });
  }
  for (const [title, day, who, every] of CHORES) {
    const repeat = every ? { every, unit: 'day' as const, weekdays: [] } : null;
    await call('chores.save', { title, due: `2027-${day}`, repeat, memberIds: [MEMBERS.indexOf(who) + 1] });
  }
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
