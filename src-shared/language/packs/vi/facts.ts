import type { FactWords } from '../../fact-words.ts';

export const facts: FactWords = {
  personal: 'tôi, mình',
  others: 'anh ấy, cô ấy, chị ấy',
  negation: 'không',
  is: 'là',
  more: 'và, nhưng',
  now: 'rồi',
  diet: 'ăn chay, ăn thuần chay',
  restriction: 'dị ứng, không ăn, thích ăn, kiêng ăn',
  taste: 'thích, ghét',
  meal: 'nấu, món ăn, đồ ăn, nên ăn, ăn gì, bữa, thực đơn, dị ứng',
  preparing: 'làm',
  livesIn: 'sống ở',
  worksAt: 'làm việc ở',
  named: 'tôi tên, tên tôi',
};
