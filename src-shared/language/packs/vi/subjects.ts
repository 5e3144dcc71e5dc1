import type { DocumentWords, MeasureWords, MemoryWords, SumWords } from '../../subject-words.ts';

export const memory: MemoryWords = {
  courtesy: 'hãy,làm ơn',
  thanks: 'nhé',
  remember: 'nhớ,ghi nhớ,đừng quên',
  note: 'ghi chú,ghi lại',
  that: 'rằng,là',
  requests: 'thêm,tìm,quên',
  and: 'và',
  subjects: 'tôi',
  small: 'toi,khong,cua',
  smallWithAccents: `tôi, mình, chúng, bạn, của, là, có, không, bị, được, và, với, cho, ở, này, đó, gì, nào, đâu,
    thì, rất, đã, đang, sẽ, rồi, nữa, giờ, bây, cái, các, những, một, hãy, nhớ, quên, biết, về,
    rằng, nên, nhà, nhé`,
  everything: 'tất cả,mọi,hết',
  notes: 'ghi chú',
  own: 'ghi chú,hồ sơ,xem,tất cả,mọi thứ,điều,hết',
};

export const documents: DocumentWords = {
  empty: 'của,là,và,có,không,gì,nào,tôi,chúng,về,trong,được,những,các,nhiêu,nói,tìm,tài liệu',
  andWhat: 'còn',
};

export const sums: SumWords = {
  '+': 'cộng',
  '-': 'trừ',
  '*': 'nhân,nhân với',
  '/': 'chia,chia cho',
  '^': 'mũ',
  '^2': 'bình phương',
  '%': 'phần trăm',
  sqrt: 'căn bậc hai của',
  of: 'của',
  $: 'đồng,người',
};

export const measures: MeasureWords = {
  names: {
    metre: 'mét',
    kilometre: 'ki lô mét,cây số',
    mile: 'dặm',
    second: 'giây',
    minute: 'phút',
    hour: 'giờ,tiếng',
    day: 'ngày',
    week: 'tuần',
    month: 'tháng',
    year: 'năm',
  },
  plain: 'độ',
};
