export { calendarTools } from './calendar/tools.ts';
export { choreTools } from './chores/tools.ts';
export { importingTools } from './importing/tools.ts';
export { memberTools } from './members/tools.ts';
export { recipeTools } from './recipes/tools.ts';
export { menuTools } from './menu/tools.ts';
export { pantryTools } from './pantry/tools.ts';
export { shoppingTools } from './shopping/tools.ts';
