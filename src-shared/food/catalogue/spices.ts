export const spices = `
# @spices pack
salt, {sea/kosher/table/rock/maldon} salt, maldon sea salt, seasalt, fleur de sel, sel gris, kala namak, {pickling/curing} salt, maldon | sal, sal marina, sal gorda, flor de sal | sal, sal marina | muối | 盐, 食盐, 海盐, 精盐 | 1.2g/ml
black pepper, pepper, peppercorns, {black/white/green/long/cubeb} peppercorns, {black/white/cubeb} pepper, mignonette pepper, tellicherry peppercorns, lemon pepper | pimienta, pimienta negra, pimienta {blanca/en grano} | pebre, pebre negre | tiêu, hạt tiêu, tiêu đen | 胡椒, 胡椒粉, 黑胡椒, 白胡椒, 黑椒, 黑胡椒粉, 白胡椒粉
pink peppercorns, pink pepper | pimienta rosa | pebre rosa | tiêu hồng | 粉红胡椒 | ?nuts
Sichuan pepper, {sichuan/szechuan/szechwan} {pepper/peppercorns}, sansho | pimienta de Sichuan | pebre de Sichuan | xuyên tiêu, mắc khén | 花椒, 麻椒, 藤椒, 花椒粉
paprika, pimentón, pimentón {dulce/picante/de la vera}, {smoked/sweet} paprika, pimenton de la vera, deggi mirch, kashmiri chilli powder | pimentón, páprika, pimentón de la Vera | pebre vermell, pebre roig | bột ớt paprika | 红椒粉, 甜椒粉 | <peppers
chilli powder, {chili/chile/ancho/chipotle} powder, cayenne, cayenne pepper, ground red pepper, gochugaru, {aleppo/urfa/marash/espelette} pepper, piment d'espelette, pul biber | cayena, pimienta de cayena, chile en polvo | caiena, pebre de caiena | ớt bột, bột ớt | 辣椒粉, 辣椒面 | <chillies
chilli flakes, {chili/chile/red pepper/pepper} flakes, crushed red pepper {/flakes}, peperoncino | copos de chile | flocs de bitxo | ớt vảy | 辣椒碎 | <chillies
dried chillies, {ancho/guajillo/chipotle/pasilla/cascabel/arbol/morita/piquin/chiltepin/mulato} {/chiles/chillies/chilis/peppers}, chiles de árbol, {new mexico/california/puya/pequin/japones/negro/tien tsin} {chiles/chillies}, pequin, chipotles in adobo | ñoras, pimiento choricero, chipotle, guajillo | nyores | ớt khô | 干辣椒 | dried <chillies
cumin, jeera, cumin seeds, comino, kala jeera | comino | comí | thì là Ai Cập | 孜然, 孜然粉
ground coriander, coriander {seeds/powder} | cilantro molido, semillas de cilantro | coriandre mòlt | hạt mùi, hạt ngò | 芫荽籽 | <coriander
ground ginger, {powdered/dried} ginger, ginger powder | jengibre molido, jengibre en polvo | gingebre mòlt | bột gừng | 姜粉 | <ginger
garlic powder, garlic {granules/salt}, granulated garlic | ajo en polvo | all en pols | bột tỏi | 蒜粉 | <garlic
onion powder, onion {granules/salt} | cebolla en polvo | ceba en pols | bột hành | 洋葱粉 | <onions
celery salt, celery seeds | sal de apio | sal d'api | muối cần tây | 芹菜盐 | <celery
mustard seeds, mustard powder, {dry/ground} mustard | semillas de mostaza | llavors de mostassa | hạt mù tạt | 芥末籽 | <mustard
turmeric, haldi | cúrcuma | cúrcuma | nghệ, bột nghệ | 姜黄, 姜黄粉
cinnamon, cassia, canela, cinnamon {quills/bark}, dalchini | canela | canyella | quế | 肉桂, 桂皮, 肉桂粉
nutmeg, mace | nuez moscada, macis | nou moscada | nhục đậu khấu | 肉豆蔻
cloves, clove | clavo, clavos de olor | clau, claus d'espècia | đinh hương | 丁香
allspice, allspice berries | pimienta de Jamaica | pebre de Jamaica | tiêu Jamaica | 多香果
cardamom, cardamon, grains of paradise, elaichi, melegueta | cardamomo | cardamom | bạch đậu khấu, thảo quả | 豆蔻, 草果, 白芷, 砂仁
star anise | anís estrellado | anís estrellat | hoa hồi, hồi, đại hồi | 八角, 大料
aniseed, anise, liquorice root | anís en grano, matalahúva | matafaluga | tiểu hồi, cam thảo | 茴芹, 甘草
fennel seeds, fennel pollen | semillas de hinojo | llavors de fonoll | hạt thì là | 小茴香 | <fennel
caraway, ajwain, nigella, kalonji, carom, black {onion/cumin} seeds, onion seeds | alcaravea | alcaravia | hạt caraway | 葛缕子
fenugreek, methi, kasoori methi | fenogreco, alholva | fenigrec | cỏ cà ri | 葫芦巴 | ?peanuts
saffron | azafrán | safrà | nhụy hoa nghệ tây | 藏红花
sumac, amchur, amchoor, anardana, {black/dried} lime, loomi, kokum, filé powder, sassafras, wattleseed, hyssop | zumaque | sumac | sumac | 漆树粉
juniper berries, juniper | enebro, bayas de enebro | ginebró | bách xù | 杜松子
annatto, achiote, recado rojo | achiote | achiote | màu điều, hạt điều màu | 胭脂树籽
asafoetida, asafetida, hing | asafétida | assafètida | a ngùy | 阿魏 | ?gluten
bay leaves, bay, laurel | laurel | llorer | lá nguyệt quế | 香叶, 月桂叶
oregano, {mexican/greek} oregano, rigani, origanum | orégano | orenga | oregano | 牛至
dried tangerine peel | piel de mandarina seca | pell de mandarina seca | trần bì | 陈皮 | <mandarins
vanilla, vanilla {extract/essence/beans/pods/paste/sugar}, vanilla bean paste, vanillin | vainilla, {esencia/extracto/pasta/vaina} de vainilla, azúcar avainillado | vainilla | vani, va ni | 香草精, 香草, 香草荚
MSG, monosodium glutamate, ajinomoto, accent seasoning, aji-no-moto | glutamato | glutamat | bột ngọt, mì chính | 味精
# @spices pack ready
herbes de Provence, italian {seasoning/herbs}, bouquet garni, herbs de provence, provençal herbs | hierbas provenzales | herbes de Provença, farcellet | thảo mộc Provence | 普罗旺斯香草 | ?celery
mixed spice, {pumpkin pie/apple pie/pumpkin} spice, quatre épices, pickling spice | cuatro especias | quatre espècies | gia vị làm bánh | 混合香料 | ?mustard
five-spice, five spice powder | cinco especias | cinc espècies | ngũ vị hương, húng lìu | 五香粉, 十三香, 椒盐
curry powder, madras powder | curry en polvo, curry | curri, curry | bột cà ri | 咖喱粉 | ?mustard ?celery ?gluten
garam masala, ras el hanout, advieh, hawaij, vadouvan, tajín, baharat, berbere, chaat masala, panch phoron, {tandoori/chana/goda/sambar/pav bhaji/chai} masala, sambar powder, rasam powder, lebanese seven spice, tabil | garam masala, ras el hanout | garam masala | garam masala | 印度综合香料 | ?mustard
za'atar, zaatar, zatar, {shichimi/nanami} {/togarashi}, togarashi, everything bagel seasoning | zaatar | zaatar | zaatar | 七味粉 | sesame ?gluten
furikake | furikake | furikake | gia vị rắc cơm | 拌饭料 | sesame fish ?soya ?eggs ?gluten ?crustaceans ?milk
dukkah, dukka, duqqa | dukkah | dukkah | dukkah | 杜卡 | nuts sesame ?peanuts
seasoning, spices, spiced, sachet d'épices, spice {mix/blend/rub}, seasoning {mix/blend}, rub, masala, old bay, seasoned salt, sazón | especias, sazonador, condimento | espècies, condiment | gia vị, bột canh | 调料, 香料, 调味料 | dish ?mustard ?celery ?gluten ?sesame ?soya ?milk ?anynuts ?meat ?fish ?crustaceans
Cajun seasoning, {cajun/creole/taco/fajita/jerk/poultry/steak/lemon pepper} {seasoning/spice}, {adobo/blackening/greek/montreal steak/chili/barbecue/bbq} {seasoning/rub}, chesapeake seasoning | especias cajún | espècies cajun | gia vị Cajun | 卡真粉 | ?mustard ?celery ?gluten ?soya ?milk
`;
