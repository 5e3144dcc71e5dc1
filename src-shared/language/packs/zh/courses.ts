import type { CourseWords } from '../../course-words.ts';

export const courses: CourseWords = {
  main: '晚餐, 午餐, 主菜',
  breakfast: '早餐',
  light: '奶昔',
  sweet: '甜点, 甜品, 点心, 蛋糕, 饼干, 布丁',
  noMeal: '饮料, 饮品, 酱料, 果酱, 蘸料',
  servedWith: '配',
};
