import type { CourseWords } from '../../course-words.ts';

export const courses: CourseWords = {
  main: 'bữa tối, bữa trưa, món chính',
  breakfast: 'bữa sáng, ăn sáng',
  light: 'sinh tố',
  sweet: 'tráng miệng, ăn vặt, bánh ngọt, bánh quy',
  noMeal: 'đồ uống, nước chấm, nước ép',
  servedWith: 'với',
  looks: {
    soup: 'canh, súp, phở, cháo',
    salad: 'gỏi, nộm',
    pizza: 'pizza',
    fish: 'cá, tôm, mực',
    egg: 'trứng',
    poultry: 'gà, vịt',
    meat: 'bò, heo, sườn',
    cake: 'bánh kem, bánh quy, bánh bông lan',
    bread: 'bánh mì',
    pot: 'hầm, cà ri, cơm, mì',
  },
};
