import type { ChoreWords, RuleWords } from '../../household-words.ts';
import { after } from '../../phrases.ts';

const NEW_RULE = ['make', 'create', 'add', 'set up'].flatMap((verb) =>
  ['a rule', 'a new rule', 'an automation'].map((thing) => after(`${verb} ${thing}`, ', to, that, which')),
);
const SUMMARIES = ['summary', 'overview', 'rundown'].map((word) =>
  after(`${word} of `, 'the day,my day,our day'),
);

export const chores: ChoreWords = {
  speaker: 'i,me,my,myself,user',
  speakers: 'we,us',
  own: 'my,mine,do i have,have i got,must i',
  nobody: 'nobody,no one,none,anyone,anybody,someone,somebody',
  everyone: 'all,everyone,everybody',
  then: 'and,then',
  for: 'for,by',
  noDate: 'no date,none,never,any time,anytime',
};

export const rules: RuleWords = {
  kind: 'the,my,our,rule,rules,automation,automations,reminder,reminders',
  opening: `please,then,and,can you,could you,would you,automatically,${NEW_RULE.join(',')}`,
  remind:
    'remind me,remind us,notify me,notify us,alert me,alert us,ping me,ping us,let me know,let us know,tell me to,tell us to,send me a reminder,send us a reminder,send me a notification,send us a notification',
  remindOf: 'to,that,of,about,saying',
  whenever: 'when,whenever,every time,each time,any time',
  closing: 'off',
  small:
    "a,an,the,any,our,my,i,we,you,someone,somebody,anyone,anybody,something,anything,is,are,has,have,been,get,gets,to,on,onto,in,into,off,'s",
  things: {
    recipe: 'recipe,recipes',
    meal: 'meal,meals,dish,menu',
    chore: 'chore,chores,task,tasks',
    event: 'event,events,appointment,appointments,calendar',
    item: 'item,items,something,anything,list,shopping list',
    request: 'request,requests,answer,hearth,assistant',
  },
  deeds: {
    added: 'add~,new,put,puts,goes,sav~,import~',
    planned: 'plan~,put,puts,add~',
    done: 'done,does,finish~,complet~,tick~',
    bought: 'bought,buy,buys,tick~',
    failed: 'fail~',
    answered: 'answers,answered,finish~,done',
  },
  templates: {
    briefing: [`briefing,brief me,${SUMMARIES.join(',')}`],
    fillMenu: ['fill,plan', 'meal,meals,dinner,dinners,menu,menus', 'next week~,coming week~,the week~'],
    shoppingReminder: ['remind,show,send,tell', 'shopping list'],
    ingredients: ['ingredient~'],
  },
  changesList: 'to clear,to empty,to add,to make,to write,to update',
};
