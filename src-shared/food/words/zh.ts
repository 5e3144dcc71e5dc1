import type { FoodWords } from './words.ts';

export const zh: FoodWords = {
  stem: (word) => word,
  namesLast: true,
  joints: '和 或 或者 与 及 以及 配',
  forms: {
    tinned: { words: '罐头 罐装', name: '*罐头' },
    frozen: { words: '冷冻 速冻', name: '冷冻*' },
    dried: { words: '干', name: '干*' },
  },
  freeFrom: {
    gluten: '无麸质',
    milk: '无奶 不含奶',
    eggs: '无蛋 不含蛋',
    nuts: '无坚果 不含坚果',
    peanuts: '不含花生',
    alcohol: '无酒精 无醇',
    meat: '素食',
    animals: '纯素',
  },
  // Single characters are few here, since any two of them may spell a food that the catalogue lacks.
  plain: `
    g kg ml l cm 克 千克 公斤 斤 两 毫升 升 厘米 勺 大勺 小勺 汤匙 茶匙 大匙 小匙 杯 碗 小碗 罐 包 袋 瓶 盒 个 只 根 颗 枚 条 块 小块 片 瓣 把 小把 撮 小撮 滴 段 张 棵 朵 粒
    一 二 三 四 五 六 七 八 九 十 半 几 约 左右 适量 少许 少量 若干 一点 可选 的 用 备用 装饰 去皮 去骨 去籽 去核 洗净 泡发 焯水
    新鲜 鲜 熟 大 小 中等 切 切碎 切片 切丝 切块 切丁 切段 切末 剁碎 打散 融化 软化 室温 末 丝 丁 碎 有机 过敏 对
  `,
};
