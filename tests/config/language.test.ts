import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { retold, speak, speakAsSetIn } from '#main/config/index.ts';
import { firstSpoken, LANGUAGES } from '#shared/languages.ts';
import { templateRule } from '#shared/rules.ts';
import { language, setTranslation, t } from '#shared/text.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  speakAsSetIn(tempFolder());
});

test.each([
  [['es-MX', 'en'], 'es'],
  [['de-DE', 'ca_ES.UTF-8', 'es'], 'ca'],
  [['zh-Hans-CN'], 'zh'],
  [['et', 'cak', 'C', ''], 'en'],
])('a system that speaks %j gets %s', (tags, expected) => {
  expect(firstSpoken(tags)).toBe(expected);
});

test('the setting wins over the system, even in a file with a mistake', () => {
  vi.stubEnv('LANGUAGE', '');
  speakAsSetIn(tempFolder(), ['vi-VN']);
  expect(language()).toBe('vi');
  const home = tempFolder({ 'config.yaml': 'language: es\ntimeZone: Mars\n' });
  speakAsSetIn(home, ['vi-VN']);
  expect(language()).toBe('es');
});

test('agents, tools, errors and threads follow the setting at once, and back', async () => {
  const core = testCore();
  const choose = (value) => core.call('settings.set', { changes: [{ path: ['language'], value }] });
  const names = async () => (await core.call('agents.list', {})).agents.map(({ name }) => name);
  expect(await names()).toContain('Shopping');

  await choose('es');
  expect(await names()).toContain('Compra');
  await core.tool('shopping_add', { items: ['1,5 l de leche', '2 tins of tomatoes'] });
  expect((await core.tool('shopping_list')).text).toMatch(/^(?=.*1,5 l)(?=.*2 latas)/s);
  expect((await core.tool('shopping_add', { items: 7 })).text).toMatch(/no son válidos.*se esperaba/);
  const path = join(tempFolder({ 'cut.json': '{"name": "Sopa",' }), 'cut.json');
  expect(
    JSON.stringify(await core.call('importing.run', { id: crypto.randomUUID(), sources: [{ path }] })),
  ).toContain('JSON está dañado');
  await expect(choose('fr')).rejects.toThrow(/línea 1: language/);

  writeFileSync(join(core.home, 'config.yaml'), 'language: es\ntimeZone: Mars\n');
  expect((await core.call('settings.get', {})).problem).toContain('se esperaba una zona horaria');
  writeFileSync(join(core.home, 'config.yaml'), 'localOnly: true\n');
  expect(await names()).toContain('Shopping');
});

test('whole millions keep their language, and 1 may have its own words in any', () => {
  speak('es');
  expect(t('recipes.count', { count: 1_000_000 })).toBe('1.000.000 recetas');
  expect(t('recipes.count', { count: 0 })).toBe('No hay recetas');
  const every = { day_one: '每天', day_other: '每 {{count}} 天', week_other: '每 {{count}} 周' };
  setTranslation({ language: 'zh', files: { dates: { every } } });
  expect([1, 2].map((count) => t('dates.every.day', { count }))).toEqual(['每天', '每 2 天']);
  expect(t('dates.every.week', { count: 1 })).toBe('每 1 周');
  expect(t('common.save')).toBe('Save');
});

test('under a Spanish interface, tools take English and Spanish alike, and their own results', async () => {
  const now = () => Date.parse('2026-03-02T09:00Z');
  const core = testCore({ settings: { language: 'es', timeZone: 'UTC' }, now });
  for (const [title, when] of [
    ['Dentist', 'Tuesday at 5pm'],
    ['Judo', 'el martes a las 18:00'],
    ['Piano', 'mar 3 mar, 19:00'],
  ])
    await core.tool('calendar_add', { title, when });
  const { data } = await core.tool('calendar_list', { from: '2026-03-03', to: '2026-03-04' });
  expect(data.events.map(({ start }) => start.slice(11, 16))).toEqual(['17:00', '18:00', '19:00']);

  for (const list of ['shopping', 'compra']) await core.tool('shopping_add', { items: ['1 egg'], list });
  expect(await core.call('shopping.lists', {})).toMatchObject([{ name: 'Compra', needed: 1 }]);
  expect((await core.tool('shopping_list')).data.items).toMatchObject([{ quantity: 2 }]);
});

test('what Hearth wrote and stored follows the setting, and what the user wrote does not', async () => {
  const { call, ask } = testCore();
  const { date } = await call('household.today', {});
  await call('automation.save', templateRule('briefing', { date, firstWeekday: 1 }));
  await call('automation.save', { ...templateRule('briefing', { date, firstWeekday: 1 }), name: 'Dinner' });
  const { conversationId, runId } = await ask('add milk to the shopping list');
  await call('activity.undo', { runId });

  await call('settings.set', { changes: [{ path: ['language'], value: 'es' }] });
  const [{ request, events }] = (await call('chat.turns', { conversationId })).turns;
  expect(request).toBe('add milk to the shopping list');
  expect(events.find(({ type }) => type === 'agent')).toMatchObject({ name: 'Compra' });
  expect(events.find(({ type }) => type === 'tool_result')).toMatchObject({
    card: { title: 'Añadido a Compra' },
  });
  expect(events.find(({ type }) => type === 'notice')).toMatchObject({ text: t('core.run.undone') });
  const rules = await call('automation.list', {});
  expect(rules.map(({ name }) => name)).toEqual([t('automation.templates.briefing.name'), 'Dinner']);
});

test('a stored text is retold between any two languages, with its values as they were', () => {
  const texts = () => [
    t('shopping.card.added', { list: 'Hardware (2)' }),
    t('shopping.card.ticked', { count: 1 }),
    t('shopping.card.removed', { count: 0 }),
    t('automation.card.list', { count: 12_345 }),
    t('chores.deleted', { title: 'Dinner' }),
    t('core.run.notSaved', { cause: t('core.disk.full') }),
    'Nobody wrote this in a locale file',
  ];
  const stored = LANGUAGES.map((code) => (speak(code), texts()));
  for (const code of LANGUAGES) {
    speak(code);
    for (const each of stored)
      expect(each.map((text, at) => retold(text, at < 5 ? /\.(card\.|deleted)/ : undefined))).toEqual(
        texts(),
      );
  }
});
