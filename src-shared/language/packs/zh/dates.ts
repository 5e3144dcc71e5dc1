import type { DateWords } from '../../date-words.ts';
import { inOrder } from '../../phrases.ts';

const DIGITS = ',一,二,三,四,五,六,七,八,九'.split(',');
const WEEKDAYS = ['一', '二', '三', '四', '五', '六', '日,天'];

function numeral(number: number): string {
  const tens = Math.floor(number / 10);
  return [tens > 1 ? DIGITS[tens] : '', tens > 0 ? '十' : '', DIGITS[number % 10]].join('');
}

function numbered(count: number, phrases: (number: number) => string): DateWords['number'] {
  return inOrder(Array.from({ length: count }, (_, index) => phrases(index + 1)));
}

/** Each word for "week", between each start and each end. */
function week(starts: string, ends = ''): string {
  return starts
    .split(',')
    .flatMap((start) =>
      ['周', '週', '星期', '礼拜'].flatMap((word) => ends.split(',').map((end) => start + word + end)),
    )
    .join(',');
}

export const dates: DateWords = {
  partFirst: true,
  lead: '在,于',
  trail: '之前,以前,的',
  from: '从',
  to: '到,至',
  and: '和,、',
  of: '的',
  unsure: '一点,早上,上午,中午,下午,晚上',
  idiom: '买一点,快一点,有一点,早一点,晚一点',
  counted: '楼,线,房',
  number: { ...numbered(59, numeral), 2: '二,两,兩' },
  unit: {
    minute: '分,分钟',
    hour: '小时,个小时',
    day: '天,日',
    week: week(',个'),
    month: '月,个月',
    year: '年',
  },
  nearDay: { '-2': '前天', '-1': '昨天,昨晚', 0: '今天,今日', 1: '明天,明日', 2: '后天,後天', 3: '大后天' },
  nearWeek: { '-1': week('上,上个'), 0: week('这,这个,本'), 1: week('下,下个'), 2: week('下下,下下个') },
  nearWeekend: { '-1': '上周末,上个周末', 0: '周末,週末,这周末,这个周末,本周末', 1: '下周末,下个周末' },
  nearMonth: { '-1': '上个月,上月', 0: '这个月,本月', 1: '下个月,下月' },
  nearYear: { '-1': '去年', 0: '今年', 1: '明年' },
  monthEnd: { 0: '月底,这个月底,本月底', 1: '下个月底,下月底' },
  weekday: inOrder(WEEKDAYS.map((day) => week('', day))),
  shift: { '-1': '上,上个', 1: '下,下个', 2: '下下,下下个' },
  side: { 0: '这,这个,本' },
  month: numbered(12, (month) => `${numeral(month)}月,${month}月`),
  ordinal: '号,號,日',
  dayMark: '号,號,日',
  yearMark: '年',
  later: '后,後,以后,之后',
  ago: '前',
  upcoming: '未来,接下来,接下来的,今后',
  past: '过去,最近',
  lasting: '持续,为期',
  length: { 30: '半小时,半个小时', 90: '一个半小时' },
  at: '',
  oclock: '点,點,点钟,点整',
  plus: '点,點',
  afterHour: { 15: '一刻', 30: '半', 45: '三刻' },
  namedHour: { 0: '午夜', 12: '正午' },
  part: {
    morning: '早上,上午,早晨,凌晨',
    noon: '中午',
    afternoon: '下午',
    evening: '晚上,傍晚',
    night: '夜里',
  },
  partOfToday: { morning: '今早', evening: '今晚' },
  partOfTomorrow: { morning: '明早', evening: '明晚' },
  hint: { morning: '早饭,早餐,起床', evening: '晚饭,晚餐' },
  every: '每,每个,每逢',
  everyOther: '每隔一,隔',
  everyPart: { evening: '每晚' },
  named: {},
  daySet: { 12345: '工作日', 67: '周末' },
  repeatingDays: { 12345: '工作日' },
  furtherWeekday: inOrder(WEEKDAYS),
};
