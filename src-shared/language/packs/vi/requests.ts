import type { NameWords, TalkWords } from '../../request-words.ts';

export const names: NameWords = {
  articles: 'món, cái',
  more: 'thêm',
  both: 'cả hai',
  small: 'với, của, cho',
  kinds: 'lịch, hẹn, việc, buổi, lớp, bữa',
  synonyms: ['heo, lợn', 'bát, chén'],
  list: 'danh sách, mua sắm, đi chợ',
  recipe: 'công thức',
  dozen: 'tá',
  unchanged: 'cùng giờ, cùng ngày, giờ cũ',
  overdue: 'quá hạn',
  before: 'trước, trước khi',
  after: 'sau, sau khi',
  sameDay: 'hôm đó, hôm ấy, ngày đó, tối hôm đó, tối đó',
  onDayOf: 'vào ngày, hôm',
  diets: {
    vegetarian: 'chay, ăn chay, món chay',
    vegan: 'thuần chay',
    noPork: 'không ăn thịt heo, không ăn thịt lợn',
  },
};

export const talk: TalkWords = {
  filler: 'cái, món, nhé',
  places: ['đầu, nhất', 'hai', 'ba'],
  last: 'cuối',
  courtesy: 'làm ơn',
  standingWish: 'từ giờ, từ nay',
  apologies: 'xin lỗi',
  shrugs: 'tôi không biết',
  keep: 'lưu, trích xuất',
  aboutPicture: 'đọc, lấy, thêm, này, từ, trong, ảnh',
  signs: /[ăđơưĩũẠ-ỹ]/u,
  sharedSigns: '',
  otherLanguages: 'dịch, tiếng anh, tiếng pháp, tiếng trung, tiếng nhật, tiếng hàn, tiếng đức',
  answerInIt: 'Trả lời bằng tiếng Việt.',
};
