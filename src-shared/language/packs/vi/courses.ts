import type { CourseWords } from '../../course-words.ts';

export const courses: CourseWords = {
  main: 'bữa tối, bữa trưa, món chính',
  breakfast: 'bữa sáng, ăn sáng',
  light: 'sinh tố',
  sweet: 'tráng miệng, ăn vặt, bánh ngọt, bánh quy',
  noMeal: 'đồ uống, nước chấm, nước ép',
  servedWith: 'với',
};
