import type { FoodWords } from './words.ts';

export const vi: FoodWords = {
  stem: (word) => word,
  tonal: true,
  joints: 'và hoặc hay với cùng',
  forms: {
    tinned: { words: 'đóng-hộp', name: '* đóng hộp' },
    frozen: { words: 'đông-lạnh cấp-đông', name: '* đông lạnh' },
    dried: { words: 'khô sấy sấy-khô', name: '* khô' },
  },
  freeFrom: {
    gluten: 'không-gluten không-chứa-gluten',
    milk: 'không-sữa',
    eggs: 'không-trứng',
    nuts: 'không-hạt-cứng',
    peanuts: 'không-đậu-phộng',
    alcohol: 'không-cồn',
    meat: 'chay',
    animals: 'thuần-chay',
  },
  plain: `
    g gr gam gram kg ký kí cân lạng ml l lít cm muỗng thìa muỗng-canh thìa-canh muỗng-cà-phê thìa-cà-phê muỗng-cafe thìa-cafe chén bát cốc ly tô lon hộp gói túi chai hũ lọ
    quả trái củ cái con cây bó nắm nhúm nhánh tép lát miếng khúc ổ cuộn giọt lá cọng mớ bìa viên
    một hai ba bốn năm sáu bảy tám chín mười nửa rưỡi vài ít chút khoảng vừa đủ vừa-ăn tùy-thích tùy-chọn tùy-khẩu-vị
    to lớn nhỏ tươi sống non già nguyên ngon sạch nóng lạnh ấm mỏng dày mịn nhuyễn đỏ xanh vàng trắng đen tím
    băm thái cắt xay giã đập-dập bào nạo gọt bóc bỏ vỏ rửa ngâm luộc hấp rang nướng chiên rán xào phi ướp nấu sơ sẵn sợi hạt-lựu để cho trang-trí ăn-kèm đã có không loại của
    dị-ứng bị
  `,
};
