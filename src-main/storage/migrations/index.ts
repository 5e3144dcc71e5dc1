import assistant from './001-assistant.ts';
import shopping from './002-shopping.ts';
import members from './003-members.ts';
import recipes from './004-recipes.ts';
import menu from './005-menu.ts';
import calendar from './006-calendar.ts';
import chores from './007-chores.ts';
import extraction from './008-extraction.ts';
import access from './009-access.ts';
import privacy from './010-privacy.ts';
import knowledge from './011-knowledge.ts';
import memory from './012-memory.ts';
import automation from './013-automation.ts';
import keeping from './014-keeping.ts';
import food from './015-food.ts';
import pantry from './016-pantry.ts';
import sync from './017-sync.ts';
import phones from './018-phones.ts';
import conversations from './019-conversations.ts';
import welcome from './020-welcome.ts';

/** A database's version is the number of these that it has had. A released one never changes. */
export const migrations: readonly string[] = [
  assistant,
  shopping,
  members,
  recipes,
  menu,
  calendar,
  chores,
  extraction,
  access,
  privacy,
  knowledge,
  memory,
  automation,
  keeping,
  food,
  pantry,
  sync,
  phones,
  conversations,
  welcome,
];
