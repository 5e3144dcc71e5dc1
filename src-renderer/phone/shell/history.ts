import { navigate, useNavigation } from '../../core/index.ts';

type Place = ReturnType<typeof useNavigation.getState>;

const LAST_TAB = 'tab';

/** Makes the phone's own Back leave a recipe, and opens the app on the tab where it was left. */
export function followHistory(): void {
  const restore = (): void => {
    const place = history.state as Place | null;
    navigate(place?.screen ?? localStorage.getItem(LAST_TAB) ?? 'today', place?.params);
  };
  restore();
  history.replaceState(useNavigation.getState(), '');
  window.addEventListener('popstate', restore);
  useNavigation.subscribe((place, last) => {
    const isRecipe = place.screen === 'recipes';
    const entered =
      isRecipe && last.screen !== 'recipes' && (history.state as Place | null)?.screen !== 'recipes';
    history[entered ? 'pushState' : 'replaceState'](place, '');
    if (!isRecipe) localStorage.setItem(LAST_TAB, place.screen);
  });
}
