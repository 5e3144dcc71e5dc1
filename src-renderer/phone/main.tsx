import { firstSpoken } from '#shared/languages.ts';
import { mount } from '../mount.tsx';
import { openLink } from '../platform/phone/link.ts';
import { App } from './shell/app.tsx';
import { followHistory } from './shell/history.ts';

/** The worker keeps the app for when there is no network. Over http a phone allows none. */
function keepApp(): void {
  const { serviceWorker } = navigator;
  // A page of the version before would ask for files that are gone.
  if (serviceWorker.controller) serviceWorker.oncontrollerchange = () => location.reload();
  const register = (): void => {
    if (document.hidden) return;
    serviceWorker
      .register(`/sw.js?language=${firstSpoken(navigator.languages)}`)
      .then((registration) => registration.update())
      .catch(console.info);
  };
  register();
  document.addEventListener('visibilitychange', register);
}

followHistory();
void openLink().then(() => {
  mount(App);
  if (location.protocol === 'https:') keepApp();
});
