export const sweets = `
# @snacks weight ready
chocolate, {dark/plain/bittersweet/semisweet/cooking} chocolate, couverture, chocolate {pistoles/callets/buttons} | chocolate, chocolate {negro/fondant/de cobertura} | xocolata, xocolata negra | sô cô la, socola, sôcôla | 巧克力, 黑巧克力 | 0.7g/ml ?milk ?soya ?anynuts <cocoa
milk chocolate | chocolate con leche | xocolata amb llet | sô cô la sữa | 牛奶巧克力 | 0.7g/ml milk ?soya ?anynuts <chocolate
white chocolate | chocolate blanco | xocolata blanca | sô cô la trắng | 白巧克力 | 0.7g/ml milk ?soya ?anynuts <chocolate
chocolate chips, choc chips | pepitas de chocolate, gotas de chocolate | gotes de xocolata | sô cô la chip | 巧克力豆 | 0.72g/ml ?milk ?soya ?anynuts <chocolate
# @snacks pack ready
chocolate spread, nutella, gianduja, gianduia, ferrero rocher, chocolate hazelnut spread | crema de cacao, nocilla, nutella | crema de cacau, nocilla, nutella | nutella | 榛子酱, 能多益 | @pantry milk ?soya ?peanuts ?gluten <hazelnuts <cocoa
marzipan, almond paste, frangipane, orgeat | mazapán, pasta de almendra | massapà, panellets | bánh hạnh nhân | 杏仁膏, 杏仁糖 | ?eggs ?milk <almonds
nougat, turrón, torrone | turrón, guirlache, peladillas, garrapiñadas | torró, torrons, guirlatxe | kẹo nougat | 牛轧糖 | nuts ?peanuts ?eggs ?honey ?milk ?gluten ?soya
praline, nougatine, brittle | praliné, crocanti | praliné, crocant | kẹo hạt | 果仁糖 | nuts ?peanuts ?milk ?soya ?sesame
peanut sweets, snickers, reese, bamba | conguitos | conguitos | kẹo lạc, kẹo đậu phộng, kẹo cu đơ | 花生糖 | ?milk ?soya ?gluten ?eggs ?sesame ?nuts <peanuts
halva, halvah, halwa | halva | halva | kẹo mè, mè xửng | 芝麻糖 | sesame ?anynuts ?milk ?eggs ?gluten
baklava | baklava | baklava | baklava | 果仁蜜饼 | nuts gluten ?milk ?honey ?peanuts ?sesame
amaretti, macarons, macaroons, ratafia biscuits, financiers, florentines, dacquoise | almendrados, amarguillos, tarta de Santiago | ametllats, carquinyolis | bánh macaron | 马卡龙 | nuts eggs ?gluten ?milk
biscotti, cantucci, cantuccini | polvorones, mantecados | polvorons | bánh biscotti | 意式脆饼 | gluten nuts ?eggs ?milk ?pork ?sesame
biscuits, cookies, digestives, shortbread, gingersnaps, ginger nuts, hobnobs, nilla wafers, rich tea, oreos, wafers, graham crackers, speculoos, biscoff, gingerbread, {animal/graham} {crumbs/crackers}, custard creams, jaffa cakes, petit beurre, stroopwafels, tuiles, pizzelle, fortune cookies | galletas, galletas maría, barquillos, galleta maría, marías, galletas digestive, oreo | galetes, neules | bánh quy | 饼干, 曲奇, 奥利奥 | dish gluten milk ?eggs ?soya ?anynuts ?sesame ?honey
sponge fingers, ladyfingers, lady fingers, savoiardi | bizcochos de soletilla, soletillas | melindros | bánh sâm banh | 手指饼干 | gluten eggs ?milk ?soya
crackers, saltines, crispbread, oatcakes, breadsticks, grissini, pretzels, water biscuits, ritz | galletas saladas, picos, colines, biscotes | galetes salades, bastonets | bánh quy giòn | 苏打饼干 | gluten ?milk ?sesame ?soya ?eggs
prawn crackers, shrimp {crackers/chips}, krupuk | pan de gambas | pa de gambes | bánh phồng tôm | 虾片 | ?gluten ?eggs ?fish <prawns
poppadoms, papadums, papads | papadum | papadum | bánh papadum | 印度脆饼 | ?gluten <pulses
crisps, potato {chips/crisps} | patatas fritas de bolsa, patatas chips | patates xips | snack khoai tây, bim bim | 薯片 | ?milk ?gluten ?soya ?mustard <potatoes
tortilla chips, nachos, corn chips, doritos | nachos, totopos | natxos | bánh nachos | 玉米脆片 | ?milk ?gluten ?soya <sweetcorn
popcorn | palomitas | crispetes | bỏng ngô, bắp rang | 爆米花 | ?milk <sweetcorn
trail mix, bombay mix, {cereal/granola/protein/energy} bars, flapjacks, snacks | barritas, aperitivos | barretes, aperitius | đồ ăn vặt | 零食, 能量棒 | ?anything
sweets, candy, chocolates, truffles, sprinkles, hundreds and thousands, liquorice, licorice, lollipops, chewing gum, smarties, maltesers, m&m, candy canes, jelly beans, dragées, nonpareils, popping candy, turkish delight, peppermints, caramels, toblerone, kit kat, heath bars, red hots | caramelos, golosinas, chuches, bombones, trufas, chicle, regaliz | caramels, llaminadures, bombons, xiclets | kẹo | 糖果, 口香糖 | dish ?anynuts ?milk ?soya ?gluten ?eggs ?anymeat ?sesame ?alcohol
marshmallows, gummy bears, gummies, jello, jell-o, wine gums | nubes, malvaviscos, gominolas | núvols, gominoles | kẹo dẻo | 棉花糖, 软糖, 果冻 | ?eggs <gelatine
toffee, fudge, butterscotch, caramel sauce | tofe | tofe | kẹo bơ cứng | 太妃糖 | milk ?anynuts ?soya
caramel | caramelo líquido, azúcar quemado | caramel líquid | caramen | 焦糖 | dish ?milk
meringues, pavlova, royal icing | merengue | merenga | bánh trứng đường | 蛋白霜, 蛋白糖 | dish eggs ?nuts
icing, frosting, fondant | glaseado, fondant | glacejat | kem phủ | 糖霜, 翻糖 | @pantry dish ?milk ?eggs ?soya ?anymeat ?nuts
buttercream, ganache | crema de mantequilla, ganache | crema de mantega | kem bơ | 奶油霜, 甘纳许 | @pantry dish milk ?eggs ?soya ?anynuts
custard, crème {anglaise/pâtissière/brûlée/caramel}, pastry cream, zabaglione, sabayon, eggnog | natillas, crema {pastelera/catalana/inglesa}, flan, tocino de cielo | crema {pastissera/catalana/cremada}, flam | bánh flan, kem trứng | 卡仕达酱, 蛋奶冻, 蛋挞 | @dairy fresh dish eggs milk ?gluten ?alcohol
lemon curd, {lime/orange} curd | crema de limón | crema de llimona | sốt bơ chanh | 柠檬酱 | @pantry eggs milk <citrus-fruit
mincemeat, mince pies, christmas pudding | picadillo de frutas | picada de fruites | nhân mứt trái cây | 百果馅 | @pantry ?beef ?nuts ?gluten ?alcohol ?sulphites ?milk ?eggs <raisins
red bean paste, anko | pasta de judía roja | pasta de mongeta vermella | nhân đậu đỏ | 豆沙, 红豆沙 | @pantry ?pork <beans
mooncakes | pasteles de luna | pastissos de lluna | bánh trung thu | 月饼 | gluten ?anything
# @frozen pack dish
ice cream, gelato, kulfi | helado | gelat | kem | 冰淇淋, 冰激凌, 雪糕 | milk eggs ?anynuts ?soya ?gluten
sorbet, ice lollies, popsicles, granita | sorbete, polos, granizado | sorbet, granissat | kem đá | 雪葩, 冰棍 | ?eggs ?milk
ice, ice cubes | hielo, cubitos de hielo | gel, glaçons | đá, đá viên, nước đá | 冰块, 冰 | plain never
chips, fries, {french/oven} {fries/chips}, hash browns | patatas fritas | patates fregides | khoai tây chiên | 薯条 | ?gluten ?beef <potatoes
`;
