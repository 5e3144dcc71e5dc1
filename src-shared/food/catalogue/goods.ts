/** What has no place in a recipe may contain anything, so that "razors" or "floss" is never taken for harmless there. */
export const goods = `
# @household goods pack
kitchen roll, kitchen paper, paper towels | papel de cocina, papel absorbente | paper de cuina | giấy bếp, khăn giấy bếp | 厨房纸, 厨房纸巾
freezer bags, {sandwich/ziploc/plastic} bags | bolsas de congelar | bosses de congelar | túi zip | 保鲜袋
foil, {tin/aluminium/aluminum/kitchen} foil, tinfoil | papel de aluminio, papel albal | paper d'alumini, paper de plata | giấy bạc | 锡纸, 铝箔
cling film, clingfilm, {plastic/saran} wrap | film transparente, papel film | film transparent | màng bọc thực phẩm, màng bọc | 保鲜膜
baking paper, {parchment/greaseproof/wax/waxed} paper, parchment, baking parchment, {muffin/cupcake/cake/paper} {cases/liners} | papel de horno, papel vegetal, papel de hornear, papel sulfurizado | paper de forn | giấy nến | 烘焙纸, 油纸
skewers, toothpicks, cocktail sticks | palillos, brochetas | escuradents, broquetes | tăm, que xiên | 牙签, 竹签
kitchen string, twine, string, cheesecloth, muslin | hilo de cocina, bramante | fil de cuina | dây buộc | 棉线, 纱布
coffee filters, water filters | filtros de café | filtres de cafè | giấy lọc cà phê | 咖啡滤纸, 滤芯
rubber gloves, gloves | guantes | guants | găng tay | 手套
tea towels, {dish/kitchen/clean} towels, towels, cloths | paños de cocina, trapos, toallas | draps de cuina, draps, tovalloles | khăn lau, khăn | 抹布, 毛巾
# @household goods pack ?anything
toilet paper, toilet {roll/tissue}, loo {roll/paper} | papel higiénico, papel de váter | paper higiènic, paper de vàter | giấy vệ sinh | 卫生纸, 厕纸, 卷纸
tissues, kleenex | pañuelos, clínex | mocadors | khăn giấy | 纸巾, 抽纸
napkins, serviettes | servilletas | tovallons | khăn ăn | 餐巾纸
bin bags, bin liners, {trash/garbage/rubbish} bags | bolsas de basura | bosses d'escombraries, bosses de brossa | túi rác | 垃圾袋
washing-up liquid, dish {soap/liquid}, fairy liquid | lavavajillas, fairy | rentavaixelles, sabó de plats | nước rửa chén, nước rửa bát | 洗洁精
dishwasher tablets, dishwasher {/salt/pods/powder/tabs}, rinse aid | pastillas de lavavajillas, abrillantador | pastilles de rentaplats, rentaplats, abrillantador | viên rửa bát | 洗碗块
laundry detergent, detergent, washing {powder/liquid/capsules}, laundry {/liquid/powder/pods} | detergente | detergent | bột giặt, nước giặt | 洗衣液, 洗衣粉
fabric softener, fabric conditioner, stain remover | suavizante, quitamanchas | suavitzant, llevataques | nước xả, nước xả vải | 柔顺剂
bleach, disinfectant | lejía, desinfectante, amoníaco | lleixiu, desinfectant | thuốc tẩy, nước tẩy | 漂白剂, 消毒液
cleaner, {surface/kitchen/bathroom} spray, descaler, degreaser, polish, air freshener | limpiador, friegasuelos, limpiacristales, desengrasante, ambientador, antical | netejador, netejavidres, ambientador | nước lau sàn, nước lau kính | 清洁剂, 洁厕灵
sponges, scourers, dishcloths, dusters | estropajos, esponjas, bayetas | fregalls, esponges, baietes | miếng rửa chén | 海绵, 百洁布
mop, broom, dustpan, bucket, {vacuum/hoover} bags | fregona, escoba, cubo de fregar | pal de fregar, escombra, galleda | cây lau nhà, chổi | 拖把, 扫把
batteries | pilas | piles | pin | 电池
light bulbs, lightbulbs, bulb, bulbs | bombillas | bombetes | bóng đèn | 灯泡
candles, tea lights, matches, lighter, firelighters, charcoal | velas, cerillas, mechero, carbón | espelmes, llumins, encenedor, carbó | nến, diêm, bật lửa, than | 蜡烛, 火柴, 打火机
sticky tape, tape, sellotape, glue, envelopes, stamps, pens, pencils, notebooks, {printer/wrapping} paper | cinta adhesiva, celo, pegamento, sellos, bolígrafos, lápices, folios, papel | cinta adhesiva, segells, bolígrafs, llapis, folis, paper | băng dính, băng keo, bút, giấy | 胶带, 胶水, 笔, 纸
insect spray, {fly/bug} spray, insect repellent | insecticida, antimosquitos | insecticida | thuốc diệt côn trùng | 杀虫剂, 蚊香
pet food, {cat/dog} {food/treats/biscuits}, cat litter, bird seed, kibble | pienso, comida {de/para} {gato/perro}, arena {de/para} gato | pinso, menjar de {gat/gos}, sorra de gat | thức ăn cho {mèo/chó}, cát mèo | 猫粮, 狗粮, 猫砂
# @care goods pack ?anything
soap, hand {soap/wash/gel/sanitiser/sanitizer} | jabón, jabón de manos | sabó | xà phòng, xà bông, nước rửa tay | 香皂, 肥皂, 洗手液
shower gel, body wash, bubble bath | gel de {ducha/baño} | gel de {dutxa/bany} | sữa tắm | 沐浴露
shampoo | champú | xampú | dầu gội | 洗发水
conditioner, hairspray, hair {gel/dye/spray} | acondicionador, laca, tinte | condicionador, laca | dầu xả | 护发素
toothpaste | pasta de dientes, dentífrico | pasta de dents, dentifrici | kem đánh răng | 牙膏
toothbrushes | cepillo de dientes | raspall de dents | bàn chải, bàn chải đánh răng | 牙刷
dental floss, floss, mouthwash | hilo dental, colutorio, enjuague bucal | fil dental, col·lutori | chỉ nha khoa, nước súc miệng | 牙线, 漱口水
deodorant, antiperspirant, perfume | desodorante, colonia | desodorant, colònia | lăn khử mùi, nước hoa | 止汗剂, 香水
razors, razor blades, shaving {foam/cream/gel} | cuchillas, maquinillas, espuma de afeitar | maquinetes, escuma d'afaitar | dao cạo | 剃须刀
moisturiser, moisturizer, lotion, {hand/face/body/nappy} cream, lip balm, face wash | crema {hidratante/de manos} | crema {hidratant/de mans} | kem dưỡng, sữa rửa mặt | 润肤露, 护手霜, 洗面奶
sun cream, suncream, sunscreen, sunblock | protector solar, crema solar | protector solar, crema solar | kem chống nắng | 防晒霜
tampons, sanitary {towels/pads}, pads, panty liners | tampones, compresas | tampons, compreses | băng vệ sinh | 卫生巾
nappies, diapers | pañales | bolquers | tã, bỉm | 纸尿裤, 尿布
wipes, {baby/wet} wipes | toallitas | tovalloletes | khăn ướt | 湿巾
cotton wool, cotton {buds/pads/swabs} | algodón, bastoncillos | cotó | bông gòn, tăm bông | 棉签, 化妆棉
plasters, band-aids, bandages, antiseptic | tiritas, vendas, gasas | tiretes, benes | băng cá nhân | 创可贴
painkillers, paracetamol, ibuprofen, aspirin, calpol, tylenol | analgésicos, paracetamol, ibuprofeno, aspirina | analgèsics, paracetamol, ibuprofèn, aspirina | thuốc giảm đau, paracetamol | 止痛药, 布洛芬, 阿司匹林
medicine, antihistamines, cough {syrup/medicine/sweets}, vitamins, condoms | medicamentos, vitaminas, antihistamínico, preservativos | medicaments, vitamines, preservatius | thuốc, vitamin | 药, 感冒药, 维生素
`;
