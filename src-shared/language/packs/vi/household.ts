import type { ChoreWords, RuleWords } from '../../household-words.ts';

export const chores: ChoreWords = {
  speaker: 'tôi,mình',
  speakers: 'chúng tôi,chúng ta',
  own: 'của tôi,của mình,tôi phải,mình phải',
  nobody: 'không ai,ai đó',
  everyone: 'mọi người,cả nhà',
  then: 'và,rồi',
  for: 'cho',
  noDate: 'không có ngày',
};

export const rules: RuleWords = {
  kind: 'quy tắc,lời nhắc',
  opening: 'hãy,thì',
  remind: 'nhắc tôi,nhắc mình,báo tôi,báo mình,nhắc cho tôi,nhắc cho mình,báo cho tôi,báo cho mình',
  remindOf: 'về',
  whenever: 'khi,mỗi khi',
  small: 'một,tôi,mình,có,được,đã,ai đó,vào,trong,làm',
  things: {
    recipe: 'công thức',
    meal: 'bữa,bữa ăn,món ăn,thực đơn',
    chore: 'việc,việc nhà',
    event: 'sự kiện,lịch hẹn,lịch',
    item: 'món đồ,danh sách,danh sách mua sắm',
    request: 'yêu cầu,trợ lý',
  },
  deeds: {
    added: 'thêm,mới',
    planned: 'lên,lên kế hoạch,thêm',
    done: 'xong,hoàn thành',
    bought: 'mua xong,đã mua',
    failed: 'lỗi,bị lỗi,thất bại',
    answered: 'xong,trả lời',
  },
  templates: {
    briefing: ['tóm tắt ngày,tóm tắt trong ngày,bản tin'],
    fillMenu: ['lên,điền', 'thực đơn,bữa', 'tuần sau,tuần tới'],
    shoppingReminder: ['nhắc', 'danh sách mua sắm,danh sách đi chợ'],
    ingredients: ['nguyên liệu'],
  },
};
