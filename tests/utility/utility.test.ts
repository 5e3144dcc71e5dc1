import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { ToolResult } from '#main/tools/tool.ts';
import { MEASURES } from '#main/utility/measures.ts';
import { utilityTools, type UtilityServices } from '#main/utility/tools.ts';
import { HearthError } from '#shared/errors.ts';
import { speak } from '#main/config/language.ts';

const context = { signal: new AbortController().signal };
const noModel = () => Promise.reject(new Error('No model call was expected'));

async function run(
  name: string,
  args: unknown,
  complete: UtilityServices['complete'] = noModel,
): Promise<ToolResult> {
  const tool = utilityTools({ complete }).find((each) => each.name === `utility_${name}`)!;
  return tool.run(tool.input.parse(args), context);
}

async function answer(name: string, args: unknown): Promise<string | undefined> {
  const { card } = await run(name, args);
  return card?.kind === 'answer' ? card.answer : undefined;
}

const calculate = (expression: string) => answer('calculate', { expression });

describe('the calculator', () => {
  test.each([
    ['0.1+0.2', '0.3'],
    ['1/3*3', '1'],
    ['2^100', '1267650600228229401496703205376'],
    ['25!', '15511210043330985984000000'],
    ['9007199254740993 + 2', '9007199254740995'],
    ['15% of 80', '12'],
    ['3 squared plus 8 divided by 2', '13'],
    ['15 por ciento de 80 más 1', '13'],
    ['12除以4加1', '4'],
    ['15 percent of $80', '12'],
    ['80 + 15%', '92'],
    ['80 - 15%', '68'],
    ['20% off 50', '40'],
    ['10% + 5%', '0.15'],
    ['10 % 3', '1'],
    ['10 mod 4', '2'],
    ['-2^2', '-4'],
    ['2^3^2', '512'],
    ['2**-2', '0.25'],
    ['2(3+4)', '14'],
    ['12 x 3 ÷ 4 =', '9'],
    ['7 times 6 minus 2', '40'],
    ['1,500 + 1,5', '1501.5'],
    ['1,234,567.5 * 2', '2469135'],
    ['1.234,5 * 2', '2469'],
    ['0,125*8', '1'],
    ['1 1/2 * 2', '3'],
    ['1½ + ¼', '1.75'],
    ['sqrt(144)', '12'],
    ['√(9/4)', '1.5'],
    ['(-8)^(1/3)', '-2'],
    ['1.5e3', '1500'],
    ['round(10/3,2)', '3.33'],
    ['round(1.005, 2)', '1.01'],
    ['round(-2.5)', '-3'],
    ['floor(-1.5)', '-2'],
    ['(-1)^(10^400+1)', '-1'],
    ['0^0', '1'],
    ['sqrt(2)', '≈ 1.41421356237'],
    ['2pi', '≈ 6.28318530718'],
    ['sin(30°)', '≈ 0.5'],
    ['sin(pi)', '≈ 0'],
    ['10^400/3', '≈ 3.33333333333e399'],
    [
      '200000*(0.0437/12)/(1-(1+0.0437/12)^-360)',
      `≈ ${Number(((200000 * (0.0437 / 12)) / (1 - (1 + 0.0437 / 12) ** -360)).toPrecision(12))}`,
    ],
  ])('%s is %s', async (expression, expected) => {
    expect(await calculate(expression)).toBe(expected);
  });

  test.each([
    ['en', '1,500 + 1.250', '1501.25'],
    ['zh', '1,500 + 1.250', '1501.25'],
    ['es', '1,500 + 1.250', '1251.5'],
    ['ca', '1.234,567 * 2', '2469.134'],
    ['vi', '1.500.000 / 3', '500000'],
    ['es', '0.125 + 1.5 + 2,5', '4.125'],
    ['es', '1,234,567.5 * 2', '2469135'],
  ] as const)('in %s, the user’s own %s is %s', async (code, sum, expected) => {
    speak(code);
    onTestFinished(() => speak('en'));
    const [{ hears }] = utilityTools({ complete: noModel });
    expect(await answer('calculate', hears.utility_calculate({ one: () => sum }))).toBe(expected);
  });

  test('a fraction with no end in decimals is given both ways', async () => {
    expect((await run('calculate', { expression: '1/3 + 1/2' })).text).toBe(
      '1/3 + 1/2 = 5/6 ≈ 0.833333333333',
    );
  });

  test.each([
    ['100000000!', /10,000 digits/],
    ['9^9^9', /10,000 digits/],
    ['1e999999999', /10,000 digits/],
    ['10^9000*10^9000', /10,000 digits/],
    ['0.5^(9^9)', /limit for estimates/],
    ['1+'.repeat(600) + '1', /1,000 characters/],
    ['3000!+'.repeat(100) + '1', /digits in all/],
    ['1/0', /divides by zero/],
    ['0^-1', /divides by zero/],
    ['sqrt(-1)', /real numbers/],
    ['ln(0)', /real numbers/],
    ['tan(90°)', /real numbers/],
    ['2.5!', /whole number/],
    ['(1+2', /ends too soon/],
    ['1 2', /“2”/],
    ['constructor(1)', /“constructor”/],
    ['a = 3', /“a”/],
    ['1:1000000000', /“:”/],
  ])('%s is refused', async (expression, cause) => {
    await expect(calculate(expression)).rejects.toThrow(cause);
  });

  test('whole numbers of any size add and multiply exactly', async () => {
    const big = fc.bigInt({ min: -(10n ** 60n), max: 10n ** 60n });
    await fc.assert(
      fc.asyncProperty(big, big, big, async (a, b, c) => {
        expect(await calculate(`${a} + ${b} * ${c}`)).toBe(String(a + b * c));
      }),
      { seed: 1 },
    );
  });

  test('any sum gets a number or a message', async () => {
    const token = fc.constantFrom(
      ...'0 1 9 .5 1e308 999 ( ) ( ) + - * / ^ ! % , of pi sqrt round( floor ln tan'.split(' '),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(token, { minLength: 1, maxLength: 7 }), async (tokens) => {
        const outcome = await calculate(tokens.join('')).catch((error: unknown) => error);
        if (!(outcome instanceof HearthError)) expect(outcome).toMatch(/^(≈ )?-?\d[\d.e+-]*$/);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe('conversion', () => {
  test.each([
    [5, 'miles', 'km', '8.04672 km'],
    [6, 'feet', 'Meters', '1.8288 m'],
    [1, 'in', 'cm', '2.54 cm'],
    [1, 'kg', 'lbs', '≈ 2.20462 lb'],
    [2, 'cups', 'ml', '≈ 473.176 ml'],
    [1, 'c', 'tbsp', '16 US tbsp'],
    [1, 'T', 't', '3 US tsp'],
    [8, 'oz', 'cup', '1 US cup'],
    [16, 'oz', 'libras', '1 lb'],
    [1, 'imperial pint', 'millilitres', '≈ 568.261 ml'],
    [100, '°C', 'F', '212 °F'],
    [-40, 'degrees Fahrenheit', 'celsius', '-40 °C'],
    [0, 'kelvin', 'c', '-273.15 °C'],
    [1, 'hectare', 'm²', '10000 m²'],
    [1, 'acre', 'sq ft', '43560 ft²'],
    [1, 'square meters', 'cm^2', '10000 cm²'],
    [36, 'kilometers per hour', 'm/s', '10 m/s'],
    [60, 'miles an hour', 'km/h', '≈ 96.5606 km/h'],
    [90, 'mins', 'hours', '1.5 hours'],
    [1, 'year', 'seconds', '31536000 seconds'],
    [1, 'GiB', 'MB', '≈ 1073.74 MB'],
    [8, 'Mb', 'MB', '1 MB'],
    [1, 's', 'ms', '1000 ms'],
  ])('%d %s in %s is %s', async (value, from, to, expected) => {
    expect(await answer('convert', { value, from, to })).toBe(expected);
  });

  test.each([
    [1, 'cup', 'grams', /depends on what is being measured/],
    [1, 'km', 'kg', /length.*mass/],
    [1, 'euros', 'dollars', /“euros” is not a unit/],
    [1, 'pinch', 'g', /“pinch” is not a unit/],
    [-300, 'C', 'F', /absolute zero/],
  ])('%d %s in %s is refused', async (value, from, to, cause) => {
    await expect(run('convert', { value, from, to })).rejects.toThrow(cause);
  });

  test('every unit is known by its own name', async () => {
    for (const unit of Object.keys(MEASURES))
      expect((await run('convert', { value: 7, from: unit, to: unit })).data).toEqual({ value: 7, unit });
  });
});

describe('dice', () => {
  test('show every face and add up', async () => {
    const { rolls, total } = (await run('dice', { count: 1000 })).data as { rolls: number[]; total: number };
    expect(new Set(rolls)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    expect(total).toBe(rolls.reduce((sum, face) => sum + face));
  });

  test.each([{ count: 1001 }, { count: 0 }, { sides: 1 }, { sides: 1e12 }])(
    '%o names the limits',
    async (args) => {
      await expect(run('dice', args)).rejects.toThrow('1 to 1,000 dice');
    },
  );
});

describe('translation', () => {
  const args = { text: 'Good night', to: 'Catalan' };

  test('keeps the text apart from the instruction', async () => {
    const { data } = await run('translate', args, async (request, given) => {
      expect(request).toEqual({ system: expect.stringContaining('Catalan'), text: 'Good night' });
      expect(given).toBe(context);
      return ' Bona nit\n';
    });
    expect(data).toEqual({ translation: 'Bona nit' });
  });
});
