import type { NameWords, TalkWords } from '../../request-words.ts';

export const names: NameWords = {
  articles: '那个, 这个',
  more: '更多',
  both: '两个都, 两样都',
  small: '的, 了',
  kinds: '课',
  synonyms: [],
  list: '购物, 清单',
  recipe: '的食谱, 的菜谱, 的做法, 食谱, 菜谱, 食譜, 做法',
  dozen: '打',
  unchanged: '同一时间, 时间不变, 同一天',
  overdue: '逾期',
  before: '前, 之前',
  after: '之后, 以后',
  sameDay: '那天, 当天, 那天晚上, 当天晚上, 同一天',
  onDayOf: '在',
  diets: { vegetarian: '素, 素食, 吃素, 素菜, 素的', vegan: '纯素', pescatarian: '鱼素', noPork: '不吃猪肉' },
};

export const talk: TalkWords = {
  filler: '那, 个, 的, 吧, 是, 第',
  places: ['一', '二', '三'],
  last: '最后',
  courtesy: '请',
  standingWish: '从现在起, 从现在开始, 以后',
  apologies: '抱歉, 对不起',
  shrugs: '我不知道',
  keep: '提取, 保存, 导入, 扫描',
  aboutPicture: '帮我, 读取, 添加, 这张, 图片, 照片, 里, 中',
  signs: /\p{sc=Han}/u,
  sharedSigns: '',
  otherLanguages: '翻译, 英语, 英文, 法语, 法文, 德语, 德文, 日语, 日文, 韩语, 韩文, 俄语, 俄文',
  answerInIt: '请用中文回答。',
};
