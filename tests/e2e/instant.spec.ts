import { button, expect, lastTurn, send, test } from '#tests/support/chat.ts';

test('with no model, a sure request is done at once and a doubtful one is offered two ways', async ({
  launch,
  model,
}) => {
  const app = await launch();
  const { page } = app;

  await send(page, 'add milk and 6 eggs, and remind me tomorrow at 8am to ring the vet');
  await expect(lastTurn(page)).toContainText('Hearth will remind you');
  await expect(lastTurn(page)).toContainText('ShoppingInstant');
  await expect(button(lastTurn(page), 'Undo')).toBeVisible();
  await expect(button(page, 'Ask the model instead')).toBeHidden();

  await send(page, 'gnocchi');
  const readings = page.getByRole('group', { name: 'What you may have meant' });
  await expect(readings.getByRole('button')).toHaveCount(2);
  for (const theme of ['light', 'dark'] as const) await app.screenshot('chat-instant', { theme });
  await readings.getByRole('button', { name: /Add to the shopping list/ }).click();
  await expect(lastTurn(page)).toContainText('Added to Shopping');
  await expect(page.getByRole('article')).toHaveCount(2);

  const { endpoints, models } = model.settings();
  await app.call('settings.set', {
    changes: [
      { path: ['endpoints'], value: endpoints },
      { path: ['models'], value: models },
    ],
  });
  await send(page, 'add strawberry jam to the list');
  model.reply({ calls: [['shopping_add', { items: ['jam'] }]] });
  await expect(button(page, 'Ask the model instead')).toBeVisible();
  await app.screenshot('chat-ask-model', { theme: 'light' });
  await button(page, 'Ask the model instead').click();
  await expect(lastTurn(page)).toContainText('Shopping · scripted');
  await expect(lastTurn(page).getByRole('checkbox')).toHaveAccessibleName(/^jam/);
});
