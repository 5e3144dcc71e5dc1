import type { DateWords } from '../../date-words.ts';
import { inOrder } from '../../phrases.ts';
import { numbers } from './numbers.ts';

const WEEKDAYS = ['一,1', '二,2', '三,3', '四,4', '五,5', '六,6', '日,天,7'];

/** Each word for "week", between each start and each end. */
function week(starts: string, ends = ''): string {
  return starts
    .split(',')
    .flatMap((start) =>
      ['周', '週', '星期', '礼拜'].flatMap((word) => ends.split(',').map((end) => start + word + end)),
    )
    .join(',');
}

/** Years are said digit by digit. */
function year(number: number): [number, string] {
  const digits = String(number).replace(/\d/g, (digit) => '零一二三四五六七八九'.charAt(Number(digit)));
  return [number, `${digits},${digits.replaceAll('零', '〇')}`];
}

export const dates: DateWords = {
  partFirst: true,
  lead: '在,于',
  trail: '之前,以前,前,的,的时候,起,开始',
  filler: '从现在起,从现在开始,时间,吧,啊,呀,哦,了,请,就,都,各,也,谢谢,改成,改为',
  from: '从,自',
  to: '到,至,改到',
  until: '直到,一直到,截止到',
  betweenEnd: '之间',
  and: '和,、,跟,及,以及,还有,与',
  of: '的',
  correction: '不对,不,错了,说错了,是,而是,我是说,应该是,抱歉,还是改成',
  not: '不是,而不是',
  unsure: '早上,上午,中午,下午,晚上,早,晚',
  idiom: '买一点,快一点,有一点,早一点,晚一点,多一点,少一点,加一点',
  counted: '楼,线,房,人,个人,次,岁',

  unit: {
    minute: '分,分钟',
    hour: '小时,个小时,钟头,个钟头,h',
    day: '天,日',
    week: week(',个'),
    month: '月,个月',
    year: '年',
  },
  namedLength: { 15: '一刻钟', 45: '三刻钟' },
  lasting: '持续,为期,连续,共',
  delayed: '推迟,延后,推后,延迟,延期,往后,往后推,往后挪,后移,晚',
  advanced: '提前,提早,往前,往前挪,往前推,前移,早',
  ahead: '前,之前,以前',

  nearDay: {
    '-2': '前天',
    '-1': '昨天,昨日',
    0: '今天,今日,今儿',
    1: '明天,明日,明儿',
    2: '后天,後天',
    3: '大后天',
  },
  dayWithPart: {
    '-1 evening': '昨晚',
    '0 morning': '今早,今晨,今早上',
    '0 evening': '今晚,今晚上',
    '0 night': '今夜',
    '1 morning': '明早,明晨,明早上',
    '1 evening': '明晚,明晚上',
  },
  nearWeek: {
    '-1': week('上,上个,上一'),
    0: week('这,这个,这一,本'),
    1: week('下,下个,下一'),
    2: week('下下,下下个'),
  },
  nearWeekend: {
    '-1': '上周末,上个周末',
    0: '周末,週末,这周末,这个周末,本周末',
    1: '下周末,下个周末',
    2: '下下周末,下下个周末',
  },
  nearMonth: { '-1': '上个月,上月', 0: '这个月,这月,本月', 1: '下个月,下月', 2: '下下个月' },
  nearYear: { '-1': '去年', 0: '今年', 1: '明年' },
  monthEnd: { 0: '月底,月末,这个月底,本月底', 1: '下个月底,下月底' },
  holiday: { '1-1': '元旦', '10-1': '国庆节', '12-24': '平安夜', '12-25': '圣诞节' },
  weekday: inOrder(WEEKDAYS.map((day) => week('', day))),
  weeksBefore: { '-1': '上,上个', 1: '下,下个,下一个', 2: '下下,下下个' },
  side: { 0: '这,这个,本' },
  month: inOrder(
    Array.from({ length: 12 }, (_, index) =>
      [numbers.small[index + 1]?.split(',')[0] ?? '', index + 1]
        .map((name) => `${name}月,${name}月份`)
        .join(','),
    ),
  ),
  dayMark: '号,號,日',
  nth: {
    ...inOrder(['第一个,第1个,第一', '第二个,第2个', '第三个,第3个', '第四个,第4个']),
    '-1': '最后一个,最后一',
  },
  yearMark: '年',
  speltYear: Object.fromEntries(Array.from({ length: 40 }, (_, index) => year(2010 + index))),
  within: '过,再过',
  fromNow: '内,以内,后,後,以后,之后',
  ago: '前,以前,之前',
  afterEnd: '后,以后,之后',
  beforeEnd: '前,之前',
  upcoming: '未来,未来的,接下来,接下来的,今后,之后',
  past: '过去,过去的,最近',

  at: '大约,大概,约',
  oclock: '点,點,点钟,点整,时',
  roughly: '左右,前后,多',
  oh: '零,过',
  minus: '差',
  afterHour: { '-15': '差一刻', 15: '一刻', 30: '半', 45: '三刻' },
  beforeHour: { '-15': '差一刻', '-10': '差十分,差10分', '-5': '差五分,差5分' },
  namedHour: { 12: '正午', 24: '午夜' },
  part: {
    morning: '早上,上午,早晨,凌晨,清晨,一早,早',
    noon: '中午',
    afternoon: '下午,午后,午饭后',
    evening: '晚上,傍晚,晚间,晚',
    night: '夜里,夜间,半夜,深夜',
  },
  meal: {
    breakfast: '早餐,早饭,早点',
    lunch: '午餐,午饭,中饭',
    snack: '加餐,点心,下午茶,零食',
    dinner: '晚餐,晚饭',
  },
  anyMeal: '菜单',
  hint: { morning: '起床' },
  sameTime: '同一时间,老时间,时间不变',
  allDay: '全天,一整天,整天',

  every: '每,每个,每逢,每隔',
  everyOther: '隔',
  once: '一次',
  often: { 1: '一次', 2: '两次,2次', 3: '三次,3次', 4: '四次,4次' },
  everyPart: { morning: '每早', evening: '每晚' },
  named: { '1-day': '天天', '2-day': '每隔一天', '2-week': week('每隔一,每隔一个') },
  daySet: { 67: '周末' },
  repeatingDays: { 12345: '工作日' },
  furtherWeekday: inOrder(WEEKDAYS),
  except: '除了,除',
  exceptEnd: '外,以外,之外,除外',
  afterDone: '完成后',
};
