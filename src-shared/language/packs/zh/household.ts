import type { ChoreWords, RuleWords } from '../../household-words.ts';

export const chores: ChoreWords = {
  speaker: '我',
  speakers: '我们',
  own: '我的,我要做,我有',
  nobody: '没人,有人',
  everyone: '大家,全家',
  then: '和,、',
  for: '',
  noDate: '无',
};

export const rules: RuleWords = {
  kind: '规则',
  opening: '请,就',
  remind: '提醒我,提醒我们,通知我,通知我们',
  whenever: '当,每当,每次',
  closing: '了,时,后,的时候,以后,之后',
  small: '我,我们,有,有人,一个,一项,一道,被,把,到,里,的',
  things: {
    recipe: '食谱,菜谱',
    meal: '餐,一餐,饭,菜,菜单',
    chore: '家务',
    event: '日程,活动,日历',
    item: '东西,清单,购物清单',
    request: '请求,助手',
  },
  deeds: {
    added: '加,添加,加入,新,新增',
    planned: '安排,计划,加,加入',
    done: '完,完成,做完',
    bought: '买了,买好,买到',
    failed: '失败',
    answered: '完成,回答',
  },
  templates: {
    briefing: ['简报'],
    fillMenu: ['安排,填,计划', '菜单,餐', '下周,下星期,下个星期'],
    shoppingReminder: ['提醒', '购物清单'],
    ingredients: ['食材,配料,原料'],
  },
};
