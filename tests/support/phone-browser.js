// A bare Chromium for tests/support/phone.ts, which opens its windows.
import { app } from 'electron';

app.on('window-all-closed', () => {});
