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
    g kg ml l cm 克 千克 公斤 斤 两 毫升 升 厘米 勺 大勺 小勺 汤匙 茶匙 大匙 小匙 杯 碗
    小碗 罐 包 袋 瓶 盒 个 只 根 颗 枚 条 块 小块 片 瓣 把 小把 撮 小撮 滴 段 张 棵 朵 粒 一 二
    三 四 五 六 七 八 九 十 半 几 约 左右 适量 少许 少量 若干 一点 可选 的 用 备用 装饰 去皮 去骨
    去籽 去核 洗净 泡发 焯水 新鲜 鲜 熟 大 小 中等 切 切碎 切片 切丝 切块 切丁 切段 切末 剁碎 打散
    融化 软化 室温 末 丝 丁 碎 有机 过敏 对 公克 毫克 盎司 磅 小杯 大碗 汤勺 茶勺 调羹 瓷勺 平勺 份
    人份 节 截 串 束 捆 支 颗粒 小段 小片 大片 薄片 厚片 小个 大个 中等大小 大小 一些 些许 一点点
    足量 大约 大概 以上 以下 各 共 每 另 或用 可 可以 不 不要 没有 如果 根据 按 个人 口味 喜好 酌情
    随意 选用 可省略 省略 代替 替代 即可 最好 需要 提前 事先 一晚 过夜 分钟 小时 用于 用来 用量 表面
    点缀 调味 腌制 勾芡 主料 辅料 配料 材料 食材 部分 其他 剩余 红色 绿色 黄色 白色 黑色 普通 纯 天然
    低脂 全脂 脱脂 无糖 无盐 原味 常温 冷藏 温热 嫩 成熟 带皮 带骨 去壳 去蒂 去根 去头 去筋 去虾线
    清洗 沥干 擦干 晾干 浸泡 泡软 泡好 解冻 煮熟 蒸熟 炒熟 烤熟 炒香 烤香 切好 切成 切条 切圈 切粒
    切半 对半 滚刀块 拍碎 拍扁 拍松 压碎 捣碎 磨碎 碾碎 撕碎 剁 现磨 研磨 过筛 打发 搅拌 榨汁 取汁
    擦丝 刨丝 细 粗 薄 厚
  `,
};
