import type { DateWords } from '../../date-words.ts';
import { after, inOrder } from '../../phrases.ts';

const NUMBERS = 'một,giêng|hai|ba|bốn,tư|năm|sáu|bảy,bẩy|tám|chín|mười|mười một|mười hai'.split('|');
const PARTS = { morning: 'sáng', noon: 'trưa', afternoon: 'chiều', evening: 'tối', night: 'đêm' };

/** Weekdays and months are numbered, in words or digits: "thứ sáu", "thứ 6". */
function numbered(word: string): string[] {
  return NUMBERS.map((names, index) => after(`${word} `, `${names},${index + 1}`));
}

function eachPart<Key extends string>(
  entry: (part: string, word: string) => [string, string],
): Record<Key, string> {
  return Object.fromEntries(Object.entries(PARTS).map(([part, word]) => entry(part, word))) as Record<
    Key,
    string
  >;
}

export const dates: DateWords = {
  dayFirst: true,
  partFirst: true,
  lead: 'vào,buổi,lúc,hôm,ngày,trong,trước,cho,khoảng,tầm',
  filler: 'bữa,ăn,cơm,nhé,nha,nhá,đi,ạ,à,giúp,thôi,là,thì,luôn,cũng,sang,qua',
  from: 'từ,kể từ,bắt đầu,bắt đầu từ',
  to: 'đến,tới,sang',
  until: 'cho đến,cho tới,đến hết,tới hết',
  between: 'giữa',
  and: 'và,với',
  of: 'của,vào,trong',
  correction: 'à không,à nhầm,nhầm,à quên,xin lỗi,ý tôi là,ý là,mà là,à mà',
  not: 'không phải,chứ không phải,thay vì',
  unsure: 'nay,mai,mốt,cn,sáng,trưa,chiều,tối,đêm,khuya',
  idiom: 'cô mai,chị mai,em mai,bé mai,cho mai,với mai',
  counted: 'người,lần,tuổi,%,độ',

  unit: {
    minute: 'phút,p,ph',
    hour: 'giờ,tiếng,tiếng đồng hồ,h',
    day: 'ngày,hôm',
    week: 'tuần',
    month: 'tháng',
    year: 'năm',
  },
  lasting: 'trong,trong vòng,kéo dài',
  later: 'muộn hơn,trễ hơn',
  earlier: 'sớm hơn',
  delayed: 'lùi,lùi lại,hoãn,hoãn lại,dời lại,muộn,muộn hơn,trễ,trễ hơn,chậm lại',
  advanced: 'sớm,sớm hơn,sớm lên,đẩy lên',
  ahead: 'trước,trước đó',

  nearDay: {
    '-2': 'hôm kia',
    '-1': 'hôm qua,hqua',
    0: 'hôm nay,hnay,bữa nay,nay',
    1: 'ngày mai,mai',
    2: 'ngày kia,ngày mốt,mốt',
  },
  dayWithPart: {
    ...eachPart((part, word) => [`-1 ${part}`, `${word} qua`]),
    ...eachPart((part, word) => [`0 ${part}`, `${word} nay`]),
    ...eachPart((part, word) => [`1 ${part}`, `${word} mai`]),
    ...eachPart((part, word) => [`2 ${part}`, `${word} mốt`]),
  },
  nearWeek: {
    '-1': 'tuần trước,tuần rồi,tuần qua,tuần vừa rồi',
    0: 'tuần này,trong tuần,cả tuần',
    1: 'tuần sau,tuần tới',
    2: 'tuần sau nữa',
  },
  nearWeekend: { '-1': 'cuối tuần trước', 0: 'cuối tuần,cuối tuần này', 1: 'cuối tuần sau,cuối tuần tới' },
  nearMonth: { '-1': 'tháng trước,tháng rồi', 0: 'tháng này', 1: 'tháng sau,tháng tới' },
  nearYear: { '-1': 'năm ngoái', 0: 'năm nay', 1: 'năm sau,năm tới,sang năm' },
  monthEnd: { 0: 'cuối tháng' },
  endOf: 'cuối',
  during: 'trong,vào',
  holiday: { '1-1': 'tết dương lịch', '12-25': 'giáng sinh' },
  weekday: inOrder([
    ...numbered('thứ')
      .slice(1, 7)
      .map((names, index) => `${names},t${index + 2},th${index + 2}`),
    'chủ nhật,chúa nhật,cn',
  ]),
  sideAfter: { '-1': 'vừa rồi,vừa qua,rồi', 0: 'này', 1: 'sắp tới,tới,kế tiếp,tiếp theo' },
  month: inOrder(numbered('tháng').map((names, index) => `${names},thg ${index + 1}`)),
  dayLead: 'ngày,mùng,mồng,ngày mùng,ngày mồng',
  nth: {
    ...inOrder([
      'đầu tiên,đầu',
      ...['hai,2', 'ba,3', 'tư,4'].map((names) => `${after('thứ ', names)},${after('lần thứ ', names)}`),
    ]),
    '-1': 'cuối cùng,cuối',
  },
  yearLead: 'năm',
  within: 'sau',
  fromNow: 'nữa,sau,kể từ bây giờ,kể từ giờ,từ bây giờ',
  ago: 'trước',
  countedFrom: 'kể từ,tính từ',
  after: 'sau',
  countedBack: 'trước',
  upcomingAfter: 'tới,sắp tới,tiếp theo',
  pastAfter: 'qua,vừa qua',

  at: 'lúc,khoảng,tầm',
  oclock: 'giờ,g,giờ đúng',
  minus: 'kém',
  afterHour: { 30: 'rưỡi' },
  namedHour: { 12: 'giữa trưa', 24: 'nửa đêm' },
  part: { ...eachPart((part, word) => [part, `${word},buổi ${word}`]), night: 'đêm,ban đêm,khuya' },
  meal: {
    breakfast: 'bữa sáng,ăn sáng,cơm sáng',
    lunch: 'bữa trưa,ăn trưa,cơm trưa',
    snack: 'ăn vặt,bữa xế,ăn xế,bữa phụ,bữa chiều',
    dinner: 'bữa tối,ăn tối,cơm tối',
  },
  anyMeal: 'thực đơn,các bữa',
  hint: { morning: 'dậy', evening: 'tiệc' },
  sameTime: 'cùng giờ,giờ cũ',
  allDay: 'cả ngày',

  every: 'mỗi,tất cả các,hàng,hằng,các,những,cứ',
  everyOther: 'cách',
  once: 'một lần,1 lần',
  often: { 1: 'một lần,1 lần', 2: 'hai lần,2 lần', 3: 'ba lần,3 lần', 4: 'bốn lần,4 lần' },
  per: 'một,1',
  everyPart: eachPart((part, word) => [part, `mỗi ${word},mỗi buổi ${word},hàng ${word},hằng ${word}`]),
  named: {},
  daySet: { 12345: 'ngày trong tuần,ngày làm việc', 67: 'cuối tuần,ngày cuối tuần' },
  repeatingDays: { 12345: 'ngày thường' },
  furtherWeekday: { 2: '2', 3: '3,ba', 4: '4,tư', 5: '5,năm', 6: '6,sáu', 7: '7,bảy' },
  except: 'trừ,ngoại trừ',
  afterDone: 'sau khi xong,sau khi làm xong',
};
