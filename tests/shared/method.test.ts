import { expect, test } from 'vitest';
import { timersIn } from '#shared/ingredients/index.ts';
import { withTemperatures } from '#shared/units/index.ts';

test.each(
  Object.entries({
    'Simmer for 10–12 minutes, then rest for 30 seconds.': [600, 30],
    'Roast for 1 hour and 15 mins.': [4500],
    'Bake for 1½ hours, or 1h45 if large.': [5400, 6300],
    'Leave for half an hour, then an hour and a half.': [1800, 5400],
    'Fry a second batch for five more minutes.': [300],
    'Bake for forty-five minutes.': [2700],
    'Cocer media hora y dejar de 5 a 7 minutos.': [1800, 300],
    "Coure un quart d'hora.": [900],
    'Hầm 2 tiếng rưỡi.': [9000],
    '炖半小时，再焖十分钟。': [1800, 600],
    'Add 2 ham hocks and 3 minced cloves, and leave for 2 days.': [],
  }),
)('%s has timers of %j seconds', (step, seconds) => {
  expect(timersIn(step).map((timer) => timer.seconds)).toEqual(seconds);
});

test.each([
  ['Heat the oven to 350°F.', 'metric', 'Heat the oven to 180 °C (350°F).'],
  ['Bake at 425 degrees.', 'metric', 'Bake at 220 °C (425 degrees).'],
  ['Boil to 235-240 degrees F.', 'metric', 'Boil to 113–116 °C (235-240 degrees F).'],
  ['Bake at gas mark 6.', 'metric', 'Bake at 200 °C (gas mark 6).'],
  ['Hornear a 180 ºC.', 'us', 'Hornear a 350 °F (180 ºC).'],
  ['烤箱预热至200℃', 'us', '烤箱预热至400 °F (200℃)'],
  ['Heat to 200C/180C fan/gas 6.', 'metric', null],
  ['Heat to 350°F (175°C).', 'metric', null],
  ['Heat to 350°F (175°C).', 'us', null],
  ['Turn it 180 degrees, and add 12 c water and 100 cloves.', 'us', null],
] as const)('%s in %s units', (step, system, shown) => {
  expect(withTemperatures(step, system)).toBe(shown ?? step);
});
