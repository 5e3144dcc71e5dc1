export const produce = `
# @produce count
onions, {yellow/brown/white/spanish/sweet/vidalia/walla walla/maui} onions, vidalia, bermuda onions, cippolini, roscoff onions | cebollas, cebolla de Figueres, cebollón | cebes | hành tây | 洋葱 | 150g 0.65g/ml <alliums
red onions | cebollas moradas, cebolla roja | cebes morades | hành tây tím | 紫洋葱, 红洋葱 | 150g 0.65g/ml <onions
shallots, banana shallots, eschalots, echalion, {pearl/button/pickling} onions, cipollini | chalotas, escalonias, cebollitas | escalunyes, cebetes | hành tím, hành khô, hành củ | 红葱头, 干葱 | 40g 0.65g/ml <onions
garlic, black garlic, {elephant/green} garlic, garlic scapes, garlic {paste/purée} | ajo, ajetes, ajos tiernos, ajitos | all, alls | tỏi | 大蒜, 蒜, 蒜头, 蒜蓉, 蒜泥, 蒜苗, 蒜苔, 蒜薹 | 50g <alliums
ginger, {root/fresh} ginger, ginger root, gingerroot, ginger {paste/purée}, myoga | jengibre | gingebre | gừng | 姜, 生姜, 老姜 | weight 0.5g/ml
potatoes, spuds, {baking/floury/waxy/russet/yukon gold/maris piper/king edward/idaho/desiree} potatoes, russets, yukon gold, maris piper, king edward, potato flakes, yukons, pink fir apple | patatas, papas, patatitas, cachelos | patates, trumfes | khoai tây | 土豆, 马铃薯, 洋芋 | weight 200g 0.65g/ml <nightshades
new potatoes, {baby/salad/fingerling/charlotte} potatoes, fingerlings, jersey royals | patatas nuevas | patates noves | khoai tây bi | 小土豆 | weight 40g <potatoes
sweet potatoes, kumara, boniato, batata, ube | boniatos, batatas, camote | moniatos | khoai lang | 红薯, 地瓜, 番薯, 紫薯 | weight 250g 0.6g/ml
yams | ñame | nyam | khoai mỡ, khoai từ, củ mài | 山药 | weight
taro, eddoes, dasheen, malanga | taro, malanga | taro | khoai môn, khoai sọ | 芋头, 芋艿 | weight
cassava, yuca, manioc | yuca, mandioca | iuca, mandioca | khoai mì, củ mì, sắn | 木薯 | weight
pumpkin, sugar pumpkin, kabocha | calabaza, zapallo | carbassa, carabassa | bí đỏ, bí ngô | 南瓜 | weight 0.55g/ml
squash, acorn squash, {butternut/winter/spaghetti/delicata/kabocha/hubbard/crown prince/carnival/kuri/buttercup/turban/tromboncino/onion} squash, butternut pumpkin, delicata, calabaza | calabaza violín, calabaza cacahuete | carbassa violí | bí hồ lô | 奶油南瓜 | 900g 0.55g/ml <pumpkin
# @produce fresh count
spring onions, scallions, negi, calçots, {green/salad} onions | cebolletas, cebolla tierna, cebolla de verdeo, cebollín, calçots, cebollitas tiernas | cebes tendres, calçots | hành lá, hành, hành hoa, đầu hành | 葱, 小葱, 香葱, 大葱, 葱花, 葱白 | bunch 15g <onions
leeks | puerros | porros | tỏi tây, boa rô | 韭葱 | 200g 0.4g/ml <alliums
tomatoes, {plum/vine/beef/beefsteak/roma/heirloom/san marzano} tomatoes, {brandywine/kumato/campari} tomatoes | tomates, jitomate, tomate pera, tomate de pera, tomate de {rama/colgar/ensalada}, tomate raf | tomàquets, tomates, tomaques | cà chua | 番茄, 西红柿 | 120g 0.75g/ml <nightshades
cherry tomatoes, {grape/baby plum} tomatoes | tomates cherry, tomatitos | tomàquets cirerols, tomàquets cherry | cà chua bi | 圣女果, 小番茄 | weight 15g 0.65g/ml <tomatoes
tomatillos | tomatillos | tomatillos | cà chua xanh Mexico | 酸浆果 | <nightshades
peppers, {bell/sweet/romano/orange/mixed} peppers, capsicums, {frying/gypsy} peppers | pimientos, pimiento morrón, pimiento italiano, pimiento {de asar/de freír/dulce}, morrón | pebrots | ớt chuông, ớt ngọt | 甜椒, 彩椒, 柿子椒 | 160g 0.6g/ml <nightshades
red peppers, red bell peppers | pimientos rojos | pebrots vermells | ớt chuông đỏ | 红椒 | 160g 0.6g/ml <peppers
green peppers, green bell peppers, padrón peppers, shishito peppers | pimientos verdes, pimientos de padrón | pebrots verds | ớt chuông xanh | 青椒 | 160g 0.6g/ml <peppers
yellow peppers, yellow bell peppers | pimientos amarillos | pebrots grocs | ớt chuông vàng | 黄椒 | 160g 0.6g/ml <peppers
chillies, chilis, chiles, {chilli/chili/chile/hot/cherry/banana/ghost} peppers, {jalapeño/serrano/habanero/poblano/fresno/anaheim/datil/aji/ají/aji amarillo/rocoto/scotch bonnet/bird eye/birds eye/thai bird/hatch/cubanelle} {/peppers/chiles/chillies/chilis}, bird {chiles/chillies}, jalapenos, serranos, poblanos, habaneros, {holland/finger/long/kashmiri/manzano/cascabella} {chiles/chillies}, chilaca | guindillas, chiles, ají, aji, jalapeños, habanero, guindillitas, pimiento picante, rocoto, chile {poblano/serrano} | bitxos, bitxo | ớt, ớt hiểm, ớt sừng | 辣椒, 小米辣, 小米椒, 尖椒, 朝天椒, 杭椒 | 15g <nightshades
carrots | zanahorias | pastanagues, safanòries | cà rốt | 胡萝卜, 红萝卜 | weight 80g 0.55g/ml
celery, celery {ribs/hearts}, {ribs/hearts} of celery | apio | api | cần tây, rau cần | 芹菜, 西芹, 香芹 | bunch 50g 0.5g/ml celery
celeriac, celery root | apionabo | api-rave | củ cần tây | 根芹 | 700g <celery
cucumbers, kirby | pepinos | cogombres | dưa chuột, dưa leo | 黄瓜, 青瓜 | 300g 0.55g/ml
courgettes, zucchini, {summer/yellow/pattypan/patty pan/crookneck} squash, vegetable marrow, pattypan | calabacines, zapallito, calabacitas | carbassons, carabassons | bí ngòi | 西葫芦 | 200g 0.55g/ml
aubergines, eggplants, brinjal | berenjenas | albergínies | cà tím, cà pháo, cà | 茄子 | 300g 0.35g/ml <nightshades
broccoli, broccolini, tenderstem, calabrese, broccoli {rabe/raab}, rapini | brócoli, brécol, grelos, bróculi, brocoli | bròquil | bông cải xanh, súp lơ xanh | 西兰花 | 350g 0.4g/ml
cauliflower, romanesco, cauliflower {steaks/rice} | coliflor, romanesco | coliflor | súp lơ, bông cải | 菜花, 花菜, 花椰菜 | 700g 0.45g/ml
cabbage, {savoy/hispi/pointed/sweetheart} cabbage, savoy, {cannonball/january king} cabbage, coleslaw mix | col, repollo, berza | col | bắp cải, cải bắp | 卷心菜, 包菜, 圆白菜, 甘蓝 | 900g 0.35g/ml
red cabbage | lombarda, col lombarda | col llombarda | bắp cải tím | 紫甘蓝 | 900g 0.35g/ml <cabbage
Chinese cabbage, napa cabbage, chinese leaf, wombok | col china | col xinesa | cải thảo | 白菜, 大白菜, 娃娃菜 | 900g <cabbage
pak choi, {bok/pak} {choy/choi}, choy sum, choi sum, tatsoi, gai lan, yu choy, bok choi, pok choi, chinese broccoli, kai lan | pak choi | pak choi | cải thìa, cải ngọt, cải chíp, cải ngồng, rau cải | 小白菜, 青菜, 油菜, 上海青, 菜心, 芥蓝, 奶白菜 | 150g
Brussels sprouts, brussel sprouts | coles de Bruselas | cols de Brussel·les | bắp cải tí hon | 抱子甘蓝 | weight 0.4g/ml
kohlrabi | colirrábano | colrave | su hào | 苤蓝
fennel, finocchio | hinojo | fonoll | củ thì là | 茴香 | 250g
artichokes, globe artichokes, artichoke hearts, cardoons | alcachofas, alcauciles, cardo | carxofes | atisô | 洋蓟
Jerusalem artichokes, sunchokes | tupinambo | nyàmeres | cúc vu | 菊芋 | weight
asparagus | espárragos, espárragos trigueros | espàrrecs | măng tây | 芦笋 | bunch 20g
beetroot, beets | remolacha, betabel | remolatxa | củ dền | 甜菜根, 甜菜 | 120g 0.6g/ml
radishes, {watermelon/breakfast/black} radishes | rábanos, rabanitos | raves, ravenets | củ cải đỏ | 樱桃萝卜 | bunch
daikon, mooli, daikon radish | rábano daikon | rave daikon | củ cải, củ cải trắng | 白萝卜, 萝卜
turnips | nabos | naps | củ cải tròn | 芜菁 | 150g
swede, rutabaga | colinabo | colinap | cải củ Thụy Điển | 芜菁甘蓝 | 600g
parsnips, salsify, scorzonera, burdock, parsley root | chirivías | xirivies | củ cải vàng | 欧防风 | weight 120g
jicama | jícama | jícama | củ đậu, củ sắn | 豆薯
lotus root | raíz de loto | arrel de lotus | củ sen, ngó sen | 莲藕, 藕 | weight
bamboo shoots | brotes de bambú | brots de bambú | măng | 竹笋, 笋, 冬笋, 春笋 | weight
water chestnuts | castañas de agua | castanyes d'aigua | củ năng | 荸荠, 马蹄 | weight
gourd, {bottle/bitter/wax} gourd, {bitter/winter} melon, luffa, chayote, karela | chayote | xaiot | bầu, bí đao, bí xanh, mướp, khổ qua, mướp đắng, su su | 冬瓜, 苦瓜, 丝瓜, 佛手瓜
sweetcorn, corn, maize, corn on the cob, corn cobs, baby corn | maíz, elote, choclo, mazorca | blat de moro, panotxa, panís | ngô, bắp | 玉米 | 0.7g/ml
okra, bhindi | okra, quimbombó | ocra | đậu bắp | 秋葵 | weight
lettuce, {romaine/cos/iceberg/gem/little gem/butter/butterhead/bibb/boston/oak leaf} lettuce, romaine, iceberg, little gem, {lettuce/romaine} hearts, hearts of romaine, celtuce | lechuga, cogollos, lechuga romana, lechuga iceberg, iceberg, hoja de roble, lollo | enciam, cabdells | xà lách, rau diếp | 生菜, 莴笋, 莴苣, 油麦菜 | 300g
chicory, endive, puntarelle, frisee, radicchio, escarole, frisée, treviso, castelfranco, witloof | endibias, escarola, achicoria, endivias | endívies, escarola, xicoira | rau diếp xoăn | 菊苣, 苦菊
avocados | aguacates, palta | alvocats | quả bơ, trái bơ | 牛油果, 鳄梨 | 170g
lemongrass, lemon grass | hierba limón, citronela | herba llimona | sả | 香茅
galangal, galanga | galanga | galanga | riềng | 南姜, 高良姜, 沙姜 | weight
horseradish | rábano picante | rave picant | cải ngựa | 辣根 | ?sulphites
rhubarb | ruibarbo | ruibarbre | đại hoàng | 大黄 | weight 0.5g/ml
# @produce fresh weight
mushrooms, {button/chestnut/cremini/crimini/portobello/portabella/portabellini/field/wild/cup/straw/beech/bella/hedgehog/trumpet/lobster} mushrooms, black trumpets, cremini, crimini, portobellos, fungi, champignons, porcino, mousserons, blewits, pied de mouton, nameko, pioppini, huitlacoche | champiñones, setas, hongos, shimeji, portobello, senderuelas, perrechicos, trompetas de la muerte, moixernons, ceps | xampinyons, bolets | nấm, nấm mỡ, nấm rơm | 蘑菇, 口蘑, 菌菇, 菇, 草菇 | 20g 0.3g/ml
shiitake mushrooms, shiitake, shitake | shiitake | xiitake | nấm hương, nấm đông cô | 香菇, 冬菇, 花菇 | <mushrooms
oyster mushrooms, king oyster mushrooms, king trumpet mushrooms | setas de ostra, setas de cardo, gírgolas | gírgoles | nấm sò, nấm bào ngư, nấm đùi gà | 平菇, 杏鲍菇, 鸡腿菇 | <mushrooms
porcini, ceps, cepes, boletus | boletus | ceps, surenys | nấm thông | 牛肝菌 | <mushrooms
chanterelles, girolles, morels, maitake, hen of the woods, matsutake | rebozuelos, níscalos, colmenillas, robellones | rossinyols, rovellons, múrgoles, camagrocs, moixernons | nấm mồng gà | 鸡油菌, 羊肚菌, 松茸 | <mushrooms
enoki, enokitake, shimeji | enoki | enoki | nấm kim châm | 金针菇, 蟹味菇, 海鲜菇, 白玉菇, 茶树菇 | <mushrooms
wood ear, cloud ear, {black/snow} fungus | oreja de Judas | orella de Judes | mộc nhĩ, nấm mèo, nấm tuyết | 木耳, 银耳 | keeps <mushrooms
black truffle, white truffle, truffle oil, truffle salt | trufa negra, trufa blanca | tòfona | nấm cục | 松露 | <mushrooms
spinach | espinacas | espinacs | rau chân vịt, cải bó xôi, rau bina | 菠菜 | 0.13g/ml
kale, cavolo nero, callaloo, amaranth leaves, {lacinato/tuscan} kale, collards, {collard/spring/turnip/beet/dandelion} greens, greens, dandelion, nettles, curly kale, russian kale, lamb's quarters | kale, col rizada, borraja, cardillos, ortigas | col arrissada | cải xoăn | 羽衣甘蓝 | 0.15g/ml
mustard greens, mizuna, komatsuna, mustard cress | hojas de mostaza | fulles de mostassa | cải bẹ xanh, cải xanh | 芥菜, 雪里蕻 | ?mustard
chard, {swiss/rainbow} chard, silverbeet | acelgas | bledes | cải cầu vồng | 牛皮菜 | bunch
water spinach, morning glory, kangkong | espinaca de agua | espinac d'aigua | rau muống, mồng tơi, rau dền, rau ngót, rau đay, cải cúc, tần ô | 空心菜, 苋菜, 茼蒿 | bunch
rocket, arugula | rúcula | ruca | xà lách rocket | 芝麻菜 | 0.1g/ml
watercress, cress, {upland/land} cress, peppercress | berros | créixens | cải xoong | 西洋菜 | 0.15g/ml
salad leaves, {salad/mixed} greens, mixed leaves, green salad, mesclun, lamb's lettuce, mâche, microgreens, pea shoots, purslane, {spring/salad} mix, corn salad, claytonia, miner's lettuce, pea {tendrils/sprouts}, sunflower shoots, shungiku | mézclum, canónigos | mesclum, canonges | rau sống, rau mầm | 沙拉菜, 豆苗 | 0.1g/ml
bean sprouts, beansprouts, sprouts, alfalfa | brotes germinados, germinados | germinats | giá đỗ, giá | 豆芽, 绿豆芽 | ?soya 0.4g/ml
green beans, {french/runner/string/fine/wax/long/snake/romano} beans, haricots verts | judías verdes, ejotes, vainas, chauchas, judías tiernas, habichuelas verdes, bajoquetas | mongetes tendres, bajoques | đậu cô ve, đậu que, đậu đũa | 四季豆, 豆角, 豇豆 | 0.5g/ml <pulses
peas, garden peas, petits pois, marrowfat peas | guisantes, arvejas, chícharos | pèsols | đậu Hà Lan | 豌豆, 青豆 | 0.6g/ml <pulses
mangetout, mange tout, {snow/snap/sugar snap} peas, sugar snaps, sugarsnap | tirabeques | tirabecs | đậu tuyết | 荷兰豆 | <peas
broad beans, fava beans, favas | habas, habitas | faves | đậu tằm | 蚕豆 | 0.65g/ml <pulses
samphire, sea {beans/purslane/aster/beet/kale/vegetables}, fiddleheads, fiddlehead ferns, nopales, cactus, agretti | salicornia | salicòrnia | măng tây biển | 海蓬子
edible flowers, nasturtiums, borage, violets, pansies, violas, marigolds, calendula, cornflowers, geranium, {courgette/zucchini/squash} {flowers/blossoms} | flores comestibles | flors comestibles | hoa chuối, bông bí, hoa thiên lý | 食用花, 黄花菜
# @produce fresh bunch 0.2g/ml
herbs, {mixed/fines} {herbs/herbes} | hierbas, hierbas aromáticas, finas hierbas, hierbas frescas, ramillete de hierbas, atadillo | herbes, herbes aromàtiques | rau thơm | 香草叶 | ready
parsley, {flat leaf/flatleaf/curly/italian} parsley | perejil | julivert | mùi tây, ngò tây | 欧芹
coriander, cilantro, culantro, coriander roots, dhania, recao | cilantro | coriandre | rau mùi, ngò, ngò rí, ngò gai, mùi tàu | 香菜, 芫荽
basil, {thai/holy} basil, tulsi | albahaca | alfàbrega | húng quế, rau quế | 罗勒, 九层塔
mint, spearmint, peppermint | menta, hierbabuena, yerbabuena | menta | bạc hà, húng lủi, rau húng | 薄荷
dill, dill weed | eneldo | anet | thì là | 莳萝
chives, garlic chives, wild garlic, ramps | cebollino | cibulet | hẹ | 韭菜, 韭黄, 细香葱 | <alliums
thyme, lemon thyme | tomillo | farigola, timó | cỏ xạ hương | 百里香
rosemary | romero | romaní | hương thảo | 迷迭香
sage | salvia | sàlvia | xô thơm | 鼠尾草
tarragon | estragón | estragó | ngải thơm | 龙蒿
chervil | perifollo | cerfull | ngò tây Pháp | 细叶芹
marjoram, {summer/winter} savory | mejorana, ajedrea | marduix, sajolida | kinh giới | 马郁兰
sorrel | acedera | agrella | rau chua | 酸模
lovage | levístico | api de muntanya | cần núi | 欧当归 | ?celery
lemon balm, hoja santa, mitsuba, meadowsweet, woodruff, sweet cicely, burnet, nepitella, verbena, lemon verbena, epazote | melisa, hierba luisa, epazote | tarongina, marialluïsa | tía tô đất | 香蜂草
shiso, perilla | shiso | shiso | tía tô | 紫苏
Vietnamese coriander, rau ram | cilantro vietnamita | coriandre vietnamita | rau răm, ngò om, rau ngổ, lá lốt, diếp cá | 越南香菜, 鱼腥草
lime leaves, {kaffir/makrut} lime leaves, kaffir, makrut | hojas de lima | fulles de llima | lá chanh | 柠檬叶
curry leaves | hojas de curry | fulles de curri | lá cà ri | 咖喱叶
pandan, banana leaves | pandan | pandan | lá dứa, lá chuối, lá dong | 斑斓叶, 粽叶, 荷叶
# @produce fresh count
apples, {granny smith/bramley/cox/braeburn/gala/fuji/honeycrisp/golden delicious/pink lady/crab} apples, granny smith, bramley | manzanas, manzana reineta, manzana golden, manzana {granny smith/fuji}, reineta | pomes | táo | 苹果 | 170g 0.5g/ml
pears, {bosc/conference/bartlett/anjou/comice/williams} pears, {asian/nashi} pears, nashi | peras | peres | lê | 梨, 雪梨 | 170g
quince | membrillo | codony | mộc qua | 榅桲
bananas | plátanos, bananas, bananos, plátano de Canarias | plàtans, bananes | chuối | 香蕉 | 120g 0.95g/ml
plantains | plátano macho | plàtan mascle | chuối xanh | 大蕉 | <bananas
lemons, meyer lemons, {preserved/amalfi/eureka} lemons | limones | llimones | chanh vàng | 柠檬 | 100g <citrus-fruit
limes, {key/kaffir/makrut} limes, calamansi | limas | llimes | chanh, quất, tắc | 青柠, 青柠檬 | 65g <citrus-fruit
oranges, {blood/navel/seville/valencia} oranges, cara cara, {bitter/sour} oranges, minneolas | naranjas, naranja sanguina | taronges | cam | 橙子, 橙 | 180g <citrus-fruit
mandarins, clementines, satsumas, tangerines, tangelos, kumquats | mandarinas, clementinas | mandarines, clementines | quýt | 橘子, 桔子, 金桔 | 80g <citrus-fruit
grapefruit, pomelo, yuzu, bergamot, citron | pomelo, toronja | aranja | bưởi | 柚子, 西柚 | 350g <citrus-fruit
peaches, nectarines | melocotones, duraznos, nectarinas, paraguayos | préssecs, nectarines | đào | 桃子, 桃, 黄桃, 水蜜桃 | 150g <stone-fruit
apricots | albaricoques, damascos | albercocs | mơ | 杏, 杏子 | 45g <stone-fruit
plums, damsons, greengages, sloes, pluots, mirabelles, apriums | ciruelas | prunes | mận | 李子, 梅子 | 70g <stone-fruit
figs, mission figs | higos, brevas | figues | sung | 无花果 | 50g
mangoes | mangos | mangos | xoài | 芒果 | 300g 0.7g/ml
pineapple | piña, ananás, ananá | pinya | dứa, thơm, khóm | 菠萝, 凤梨 | 1000g 0.7g/ml
papaya, pawpaw | papaya | papaia | đu đủ | 木瓜
melon, cantaloupe, cantalope, charentais, muskmelon, honeydew, galia, {crenshaw/casaba/ogen} melon | melón | meló | dưa lưới, dưa gang | 哈密瓜, 甜瓜 | 1200g
watermelon | sandía | síndria | dưa hấu | 西瓜
kiwis, kiwifruit, kiwi fruit | kiwis | kiwis | kiwi | 猕猴桃, 奇异果 | 75g
pomegranates | granadas | magranes | lựu | 石榴
passion fruit, passionfruit | maracuyá, fruta de la pasión | fruita de la passió | chanh dây, chanh leo | 百香果
persimmons, sharon fruit | caquis | caquis | quả hồng | 柿子
guavas | guayabas | guaiabes | ổi | 番石榴
lychees, longans, rambutans | lichis | litxis | vải, nhãn, chôm chôm | 荔枝, 龙眼, 桂圆 | weight
dragon fruit, pitaya, prickly pear, star fruit, starfruit, carambola, mangosteen, feijoa, tamarillo, breadfruit, ackee | pitahaya | pitaia | thanh long | 火龙果
jackfruit | yaca | jaca | mít | 菠萝蜜
durian | durián | durian | sầu riêng | 榴莲
loquats, medlars | nísperos | nespres | sơn trà | 枇杷
custard apples, cherimoya, soursop | chirimoyas | xirimoies | mãng cầu | 释迦
coconut, coconut {meat/water} | coco, nuez de coco | coco | dừa, nước dừa, cơm dừa | 椰子, 椰肉, 椰子水 | keeps 0.35g/ml
# @produce fresh weight 0.6g/ml
berries, mixed berries, summer fruits | frutos rojos, frutos del bosque, bayas | fruits vermells, fruits del bosc | quả mọng | 浆果, 莓果 | ready
strawberries | fresas, fresones, frutillas | maduixes, maduixots | dâu tây, dâu | 草莓 | <berries
raspberries, loganberries, tayberries, wineberries | frambuesas | gerds | mâm xôi | 覆盆子, 树莓 | <berries
blueberries, bilberries, huckleberries | arándanos | nabius | việt quất | 蓝莓 | <berries
blackberries, mulberries, boysenberries, brambles, marionberries, olallieberries | moras | móres | dâu tằm | 黑莓, 桑葚 | <berries
cranberries, lingonberries | arándanos rojos | nabius vermells | nam việt quất | 蔓越莓 | <berries
redcurrants, blackcurrants, {red/black} currants, gooseberries, elderberries, physalis, cape gooseberries, sea buckthorn, rosehips, rose hips, açaí, acai, cloudberries, whitecurrants, white currants | grosellas | groselles | lý chua | 醋栗, 黑加仑 | <berries
cherries, morello cherries | cerezas, picotas, guindas | cireres | anh đào | 樱桃, 车厘子 | <stone-fruit
grapes | uvas | raïm | nho | 葡萄, 提子
`;
