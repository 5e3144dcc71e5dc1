import type { DocumentWords, MeasureWords, MemoryWords, SumWords } from '../../subject-words.ts';

export const memory: MemoryWords = {
  courtesy: '请,帮我',
  thanks: '谢谢',
  remember: '记住,记得,别忘了,不要忘记',
  note: '记下,记一下,记下来,记一下来,备注',
  that: '',
  requests: '帮,请,添加,忘',
  and: '',
  subjects: '我',
  small: `我, 你, 您, 他, 她, 它, 们, 的, 了, 是, 在, 对, 有, 不, 没, 和, 与, 也, 都, 很, 吗, 呢, 吧, 啊, 这, 那, 个, 什, 么, 哪, 谁,
    几, 怎, 叫, 把, 请, 要, 就, 还, 再, 记住, 记得, 忘记, 忘掉, 知道, 现在, 关于, 所有, 一切, 事情`,
  everything: '所有,一切,全部',
  notes: '笔记,备注',
  own: '笔记,备注,全部,记忆',
};

export const documents: DocumentWords = {
  empty: '我们,什么,怎么,多少,哪里,关于,文件,文档,查找,搜索,请问,我,的,了,吗,呢,是,在,和,里,说',
  andWhat: '那',
  it: '它',
};

export const sums: SumWords = {
  '+': '加,加上',
  '-': '减,减去',
  '*': '乘,乘以',
  '/': '除以',
  '^2': '的平方',
  '^3': '的立方',
  sqrt: '根号',
  of: '的',
  $: '块,元,块钱',
};

export const measures: MeasureWords = {
  names: {
    centimetre: '厘米',
    metre: '米',
    kilometre: '公里,千米',
    inch: '英寸',
    foot: '英尺',
    mile: '英里',
    gallon: '加仑',
    celsius: '摄氏度',
    fahrenheit: '华氏度',
    second: '秒',
    minute: '分钟',
    hour: '小时',
    day: '天',
    week: '周,星期',
    year: '年',
  },
  plain: '度',
};
