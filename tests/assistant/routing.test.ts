import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shareOut } from '#main/assistant/routing/choose.ts';
import { actionsOf, readRequest } from '#tests/support/reading.ts';

const BUILT_IN = [
  'chat',
  'general',
  'shopping',
  'calendar',
  'chores',
  'recipes',
  'menu',
  'files',
  'utility',
  'search',
  'memory',
  'automation',
].map((id) => ({ id, description: '', examples: [], tools: [{}], builtIn: true }));

function made(id: string, ...examples: string[]) {
  return { id, description: '', examples, tools: [{}], builtIn: false };
}

async function route(request: string, offered = BUILT_IN, previous?: { agent: string; asked: boolean }) {
  const last = previous && {
    request: '',
    events: [
      { type: 'route', agents: [previous.agent] },
      { type: 'text', text: previous.asked ? '?' : '.' },
    ],
  };
  const field = { agents: offered, fallback: 'general', last, signal: new AbortController().signal };
  return shareOut(request, await readRequest(request, last), field as never);
}

async function agents(...args: Parameters<typeof route>): Promise<string> {
  return [
    ...new Set((await route(...args)).map(({ agent, unclear }) => (unclear ? 'unclear' : agent.id))),
  ].join('+');
}

const clausesOf = async (request: string) =>
  (await route(request)).map(({ agent, text }) => [agent.id, text]);

describe('a request by itself', () => {
  it.each([
    ["we're out of olive oil", 'shopping'],
    ['add milk and eggs', 'shopping'],
    ['Anna did the bins', 'chores'],
    ['move the dentist to Friday', 'calendar'],
    ['how do I make dumplings', 'recipes'],
    ['plan pancakes for Saturday and put what we need on the list', 'menu'],
    ['toss a coin and tell me what it lands on', 'utility'],
    ['¿qué cenamos hoy?', 'menu'],
    ['quants grams són 3 unces', 'utility'],
    ['nhà hết gạo rồi', 'shopping'],
    ['打开报告.pdf', 'files'],
    ['open calendar.txt', 'files'],
    ['find what my documents say about the boiler warranty and translate it into Spanish', 'search+utility'],
    ['according to my lease, when is the rent due?', 'search'],
    ["I'm vegetarian", 'memory'],
    ['our boiler is a Vaillant', 'memory'],
    ['what do you know about me', 'memory'],
    ["every Sunday fill next week's meals", 'automation'],
    ['whenever I plan a meal, add its ingredients to the shopping list', 'automation'],
    ['pause the morning briefing', 'automation'],
    ['remind me to call Mum tomorrow at 6', 'calendar'],
    ['Tom has football every Saturday at 10', 'calendar'],
    ['Anna takes the bins out every Tuesday', 'chores'],
    ['who wrote Don Quixote?', 'chat'],
    ['turn off the lights', 'unclear'],
    ['delete it', 'chat'],
    ['ok, delete it', 'unclear'],
    ['plan fish for Monday and give Lucy a chore to lay the table', 'menu+chores'],
    ['找到我的购物清单并且删除它', 'shopping'],
  ])('%s → %s', async (request, expected) => {
    expect(await agents(request)).toBe(expected);
  });

  it('gives each specialist its clause', async () => {
    expect(await clausesOf('read lease.txt and translate it')).toEqual([
      ['files', 'read lease.txt'],
      ['utility', 'and translate it'],
    ]);
  });

  it('does not take quoted words for an order', async () => {
    expect(await agents('translate "wash up and add milk to the shopping list" into French')).toBe('utility');
  });

  it('falls back when the right agent is not offered', async () => {
    const others = BUILT_IN.filter(({ id }) => id !== 'chores');
    expect(await agents('Anna did the bins', others)).toBe('unclear');
  });

  it('routes pasted material by the order before it, and passes it on whole', async () => {
    const text = `Translate this into Spanish:\n${'The tenant shall clean the windows. '.repeat(9000)}`;
    expect(await clausesOf(text)).toEqual([['utility', text]]);
  });

  it('keeps every span inside its part, whatever is typed', async () => {
    const words = fc.array(
      fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('and', 'add milk', '买牛奶', 'İ½')),
    );
    await fc.assert(
      fc.asyncProperty(words, async (said) => {
        const parts = await readRequest(said.join(' '));
        expect(parts).not.toEqual([]);
        for (const { text, spans } of parts)
          for (const { start, end } of spans)
            expect(0 <= start && start < end && end <= text.length).toBe(true);
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

describe('in a conversation', () => {
  it.each([
    ['shopping', false, 'and butter too', 'shopping'],
    ['menu', false, 'move it to Friday', 'menu'],
    ['chores', false, 'move it to Friday', 'chores'],
    ['recipes', false, 'the second one', 'recipes'],
    ['menu', true, 'Saturday', 'menu'],
    ['menu', true, 'thanks!', 'chat'],
    ['menu', false, 'put it on the calendar', 'calendar'],
    ['calendar', true, 'add milk to the shopping list', 'shopping'],
    ['chat', true, "what's on tomorrow?", 'calendar'],
    ['general', false, 'do it again', 'chat'],
  ])('after %s (asked: %s), %s → %s', async (agent, asked, request, expected) => {
    expect(await agents(request, BUILT_IN, { agent, asked })).toBe(expected);
  });
});

describe("the user's own agents", () => {
  const reader = made(
    'query',
    'list the campaigns',
    'show the rules of Happy Birthday',
    'which campaigns are active',
  );
  const creator = made('creator', 'make another rule like this one', 'create a rule for gold members');
  const all = [...BUILT_IN, reader, creator];

  it('tells a reader from a creator on one subject', async () => {
    expect(await agents('show the rules of Summer Sale', all)).toBe('query');
    expect(await agents('make another rule like that', all, { agent: 'query', asked: false })).toBe(
      'creator',
    );
    expect(await agents('show the shopping list', all)).toBe('shopping');
  });

  it('leaves an answer with the agent that asked', async () => {
    expect(await agents('Happy Birthday', all, { agent: 'creator', asked: true })).toBe('creator');
  });

  it('learns from changed examples at once', async () => {
    const request = 'add Emma to my reading list';
    const books = made('mine', 'put Dune on my reading list', 'what is on my reading list');
    expect(await agents(request, [...BUILT_IN, books])).toBe('mine');
    expect(await agents(request, [...BUILT_IN, made('mine', 'log a run')])).not.toBe('mine');
  });

  it("keeps a built-in's requests for the agent that replaces it", async () => {
    const replaced = [
      ...BUILT_IN.filter(({ id }) => id !== 'shopping'),
      made('shopping', 'restock the larder'),
    ];
    expect(await agents('add milk', replaced)).toBe('shopping');
    expect(await agents('restock the larder please', replaced)).toBe('shopping');
  });
});

describe('a question', () => {
  const isQuestion = async (request) =>
    (await readRequest(request)).every(({ moods }) => moods.question > 0.5);

  it.each([
    "what's for dinner",
    'show the list',
    'is rice on it',
    'can you tell me what we need?',
    'did Anna put the bins out?',
    'remind me when the dentist is',
    '¿qué hay para cenar?',
    'què sopem avui',
    'tối nay ăn gì',
    '清单上有牛奶吗',
  ])('%s', async (request) => {
    expect(await isQuestion(request)).toBe(true);
  });

  it.each([
    'can you add milk?',
    'could you get rid of the eggs?',
    'can you give the bins to Ben?',
    "we're out of rice",
    "what's on the list? add eggs",
    'how about pizza on Friday?',
    'check off the milk',
    'find the scan and rename it',
    '¿puedes añadir leche?',
    '¿me apuntas leche?',
    'pots afegir llet?',
    'thêm sữa được không',
    '能帮我加牛奶吗',
  ])('not: %s', async (request) => {
    expect(await isQuestion(request)).toBe(false);
  });
});

it('the steps of a dictated recipe are no requests, but a request can follow them', async () => {
  const recipe =
    'Save a recipe called Tomato toast. Ingredients: 2 slices bread, 1 tomato. Toast the bread and rub it with the tomato.';
  expect(await readRequest(recipe)).toMatchObject([{ text: recipe }]);
  expect(await actionsOf(`${recipe} And put tomatoes on the shopping list`)).toEqual([
    'recipes_add',
    'shopping_add',
  ]);
});
