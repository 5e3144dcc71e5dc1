import type { CourseWords } from '../../course-words.ts';

export const courses: CourseWords = {
  main: '晚餐, 午餐, 主菜',
  breakfast: '早餐',
  light: '奶昔',
  sweet: '甜点, 甜品, 点心, 蛋糕, 饼干, 布丁',
  noMeal: '饮料, 饮品, 酱料, 果酱, 蘸料',
  servedWith: '配',
  looks: {
    soup: '汤, 粥, 羹',
    salad: '沙拉, 凉拌',
    pizza: '披萨',
    fish: '鱼, 虾',
    egg: '鸡蛋, 蛋饼, 蛋炒',
    poultry: '鸡, 鸭',
    meat: '牛肉, 猪肉, 羊肉, 排骨, 红烧肉',
    cake: '蛋糕, 饼干',
    bread: '面包, 三明治',
    pot: '炖, 咖喱, 饭, 面',
  },
};
