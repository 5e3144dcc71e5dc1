import type { FactWords } from '../../fact-words.ts';

export const facts: FactWords = {
  personal: '我',
  others: '他, 她',
  negation: '不, 没',
  is: '是, 叫',
  more: '和, 但',
  now: '了',
  diet: '吃素, 吃纯素, 纯素, 素食',
  restriction: '过敏, 吃, 忌口, 清真',
  taste: '喜欢, 讨厌, 爱',
  meal: '吃, 饭, 菜, 餐, 食, 过敏',
  preparing: '做',
  livesIn: '住在',
  movedTo: '搬到',
  named: '我叫',
  dwellings: '楼, 层, 室, 房, 寓, 家, 宿',
};
