import { afterEach, expect, test } from 'vitest';
import { answerLanguageFor } from '#main/assistant/context/answer-language.ts';
import { speak } from '#main/config/language.ts';
import { scriptedModel, testCore } from '#tests/support/core.ts';

afterEach(() => speak('en'));

test.each([
  ['¿Cuánto tiempo hay que cocer un huevo?', 'Responde en español.'],
  ['escribe un poema para el cumpleaños de mi tía', 'Responde en español.'],
  ['Què puc fer amb els pèsols?', 'Respon en català.'],
  ['Luộc trứng mất bao lâu?', 'Trả lời bằng tiếng Việt.'],
  ['煮鸡蛋要多久？', '请用中文回答。'],
])('%s is answered in its language', (request, line) => {
  expect(answerLanguageFor(request)).toBe(line);
});

test.each([
  'Tell me a joke',
  'jalapeño poppers',
  'How far is Los Angeles from Las Vegas?',
  'What goes with phở and bánh mì thịt?',
  'what does 你好吗 mean',
  'Escribe un correo en inglés para el casero',
  '把这句话翻译成英文',
  '卵は何分ゆでますか',
  'Quelle est la capitale de la France ?',
  'Como se faz um bolo de cenoura?',
])('%s costs no line', (request) => {
  expect(answerLanguageFor(request)).toBe('');
});

test('the interface settles what could be Spanish or Catalan, and never makes English foreign', () => {
  expect(answerLanguageFor('explica la fotosíntesi')).toBe('');
  speak('ca');
  expect(answerLanguageFor('explica la fotosíntesi')).toBe('Respon en català.');
  expect(answerLanguageFor('what is la niña?')).toBe('');
});

test('an agent that answers in words is told, and one that answers in cards is not', async () => {
  const model = await scriptedModel();
  const core = testCore({ settings: model.settings({ toolCalls: 'native' }) });
  model.reply({ text: 'Siete minutos.' }, { calls: [['shopping_list', {}]] }, { text: 'Seven minutes.' });
  await core.ask('¿Cuánto tarda un huevo?', { agent: 'chat' });
  await core.ask('¿Qué hay en la lista?', { agent: 'shopping' });
  await core.ask('How long does an egg take?', { agent: 'chat' });
  expect(model.requests.map(({ messages }) => messages.at(-1).content)).toEqual([
    'Responde en español.\n\n¿Cuánto tarda un huevo?',
    '¿Qué hay en la lista?',
    'How long does an egg take?',
  ]);
});
