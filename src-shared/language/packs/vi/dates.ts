import type { DateWords } from '../../date-words.ts';
import { inOrder } from '../../phrases.ts';

const NUMBERS = 'một|hai|ba|bốn,tư|năm|sáu|bảy|tám|chín|mười|mười một|mười hai'.split('|');

/** Weekdays and months are numbered, in words or digits: "thứ sáu", "thứ 6". */
function numbered(word: string): string[] {
  return NUMBERS.map((names, index) =>
    [...names.split(','), index + 1].map((name) => `${word} ${name}`).join(','),
  );
}

export const dates: DateWords = {
  dayFirst: true,
  partFirst: true,
  lead: 'vào,lúc,hôm,ngày,trong,trước',
  from: 'từ',
  to: 'đến,tới',
  and: 'và',
  of: 'của,vào',
  unsure: 'mai,sáng,trưa,chiều,tối,đêm',
  idiom: 'ăn sáng,ăn trưa,ăn tối,bữa sáng,bữa trưa,bữa tối,cô mai,chị mai,em mai,bé mai,cho mai,với mai',
  number: { ...inOrder(NUMBERS), 15: 'mười lăm', 20: 'hai mươi', 30: 'ba mươi', 45: 'bốn mươi lăm' },
  unit: { minute: 'phút', hour: 'giờ,tiếng', day: 'ngày,hôm', week: 'tuần', month: 'tháng', year: 'năm' },
  nearDay: {
    '-2': 'hôm kia',
    '-1': 'hôm qua,tối qua',
    0: 'hôm nay',
    1: 'ngày mai,mai',
    2: 'ngày kia,ngày mốt',
  },
  nearWeek: { '-1': 'tuần trước', 0: 'tuần này', 1: 'tuần sau,tuần tới' },
  nearWeekend: { '-1': 'cuối tuần trước', 0: 'cuối tuần,cuối tuần này', 1: 'cuối tuần sau,cuối tuần tới' },
  nearMonth: { '-1': 'tháng trước', 0: 'tháng này', 1: 'tháng sau,tháng tới' },
  nearYear: { '-1': 'năm ngoái', 0: 'năm nay', 1: 'năm sau,năm tới' },
  monthEnd: { 0: 'cuối tháng,cuối tháng này', 1: 'cuối tháng sau' },
  weekday: inOrder([...numbered('thứ').slice(1, 7), 'chủ nhật']),
  side: { '-1': 'vừa rồi', 0: 'này', 1: 'sắp tới' },
  month: inOrder(numbered('tháng')),
  dayLead: 'ngày,mùng',
  yearLead: 'năm',
  within: 'sau',
  later: 'nữa,sau',
  ago: 'trước',
  upcomingAfter: 'tới,sắp tới',
  lasting: 'trong,trong vòng',
  length: { 30: 'nửa tiếng,nửa giờ', 90: 'một tiếng rưỡi' },
  at: 'lúc',
  oclock: 'giờ,h',
  plus: 'giờ',
  minus: 'kém',
  afterHour: { 30: 'rưỡi' },
  namedHour: { 0: 'nửa đêm', 12: 'giữa trưa' },
  part: {
    morning: 'sáng,buổi sáng',
    noon: 'trưa,buổi trưa',
    afternoon: 'chiều,buổi chiều',
    evening: 'tối,buổi tối',
    night: 'đêm',
  },
  partOfToday: {
    morning: 'sáng nay',
    noon: 'trưa nay',
    afternoon: 'chiều nay',
    evening: 'tối nay',
    night: 'đêm nay',
  },
  partOfTomorrow: { morning: 'sáng mai', noon: 'trưa mai', afternoon: 'chiều mai', evening: 'tối mai' },
  hint: { morning: 'ăn sáng,bữa sáng', evening: 'ăn tối,bữa tối' },
  every: 'mỗi,hàng,hằng,các',
  everyOther: 'cách',
  everyPart: { morning: 'mỗi sáng', afternoon: 'mỗi chiều', evening: 'mỗi tối' },
  named: { '1 week': 'hàng tuần,hằng tuần,mỗi tuần' },
  daySet: { 12345: 'ngày trong tuần,ngày thường', 67: 'cuối tuần' },
  repeatingDays: { 12345: 'ngày thường' },
};
