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
    g gr gam gram kg ký kí cân lạng ml l lít cm muỗng thìa muỗng-canh thìa-canh muỗng-cà-phê thìa-cà-phê
    muỗng-cafe thìa-cafe chén bát cốc ly tô lon hộp gói túi chai hũ lọ quả trái củ cái con cây bó nắm nhúm
    nhánh tép lát miếng khúc ổ cuộn giọt lá cọng mớ bìa viên một hai ba bốn năm sáu bảy tám chín mười nửa
    rưỡi vài ít chút khoảng vừa đủ vừa-ăn tùy-thích tùy-chọn tùy-khẩu-vị to lớn nhỏ tươi sống non già nguyên
    ngon sạch nóng lạnh ấm mỏng dày mịn nhuyễn đỏ xanh vàng trắng đen tím băm thái cắt xay giã đập-dập bào
    nạo gọt bóc bỏ vỏ rửa ngâm luộc hấp rang nướng chiên rán xào phi ướp nấu sơ sẵn sợi hạt-lựu để cho
    trang-trí ăn-kèm đã có không loại của dị-ứng bị khoanh thanh tấm múi chùm bẹ ngọn gốc rễ cuống đầu-nhánh
    khay vỉ bịch gói-nhỏ tách ca vá muôi đĩa dĩa nồi chảo lò phần suất người đôi cặp chục mươi trăm nhiều
    một-ít một-chút xíu thêm bớt hơn tầm chừng độ phút giờ ngày đêm qua trước sau khi nếu thì là được cần
    dùng làm tùy ý thích khẩu-vị gia-giảm thay thế bằng từ trong ngoài trên dưới vào ra lên đến tới mỗi các
    những này đó rất hơi thật cũng đều chỉ còn lại mềm cứng giòn dẻo đặc loãng lỏng nhạt mặn ngọt chua cay
    đắng béo dài ngắn tròn vuông cỡ trung-bình bé vụn nguyên-chất hữu-cơ nâu hồng ta tây Mỹ Nhật Thái
    Hàn-Quốc Đà-Lạt thái-lát xắt chẻ xé tước nghiền đánh tan khuấy trộn vắt lọc rây ráo chần trụng đun sôi
    nguội hầm kho om áp-chảo đập dập dằm lột cạo nhặt sơ-chế rã-đông giữ rắc rưới phết chấm nêm pha nước-cốt
    bỏ-hạt không-hạt không-đường không-xương rút-xương bỏ-da nhiệt-độ phòng
  `,
};
