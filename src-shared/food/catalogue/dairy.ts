export const dairy = `
# @dairy fresh count
eggs, eggs free range, {hen/chicken/duck/quail/goose} eggs, egg wash, eggwash, oeufs | huevos, huevos de {gallina/codorniz/pato}, huevitos | ous, ou, ous de {gallina/guatlla} | trứng, trứng {gà/vịt/cút}, hột {gà/vịt} | 鸡蛋, 蛋, 鸭蛋, 鹌鹑蛋, 蛋液, 全蛋 | 55g eggs
egg yolks, yolks | yemas, yemas de huevo | rovells, rovells d'ou | lòng đỏ, lòng đỏ trứng, lòng đỏ trứng gà | 蛋黄 | <eggs
egg whites, albumen, albumin | claras, claras de huevo, albúmina | clares, clares d'ou | lòng trắng, lòng trắng trứng | 蛋清, 蛋白 | <eggs
preserved eggs, century eggs | huevos centenarios | ous centenaris | trứng muối, trứng bắc thảo | 皮蛋, 咸蛋, 松花蛋, 咸鸭蛋 | keeps <eggs
# @dairy fresh volume
milk, {cow/goat/sheep/buffalo/ewe} milk, lactose-free milk | leche, leche de {vaca/cabra/oveja}, leche sin lactosa, leche entera | llet, llet de {vaca/cabra/ovella}, llet sense lactosa | sữa, sữa tươi, sữa {bò/dê} | 牛奶, 奶, 鲜奶, 羊奶, 牛乳 | milk
# @dairy fresh volume <milk
buttermilk | suero de mantequilla, mazada | sèrum de mantega | sữa bơ | 酪乳
cream, {single/light/pouring/cooking} cream, half and half, half & half, creamer, crème, panna, {table/coffee/top} cream, malai, kaymak, media crema, fraîche | nata, crema de leche, nata líquida, nata {de cocina/para cocinar}, crema fresca | nata, crema de llet | kem sữa, kem tươi, kem nấu | 奶油, 稀奶油
double cream, {heavy/whipping/heavy whipping/whipped/thickened/clotted} cream, chantilly | nata para montar, nata montada | nata per muntar, nata muntada | kem béo, whipping cream | 淡奶油, 鲜奶油 | <cream
sour cream, soured cream, crème fraîche, crema, smetana, crema mexicana | nata agria, crema agria | nata agra | kem chua | 酸奶油 | <cream
kefir, lassi, ayran | kéfir | quefir | kefir | 开菲尔
# @dairy fresh weight <milk
yoghurt, yogurt, yogourt, skyr, labneh, dahi, labne, labna, lebneh | yogur, yogurt, cuajada, yogures, yogurts, yoghourt, yogourt, yoghurt | iogurt, quallada | sữa chua | 酸奶 | 1.03g/ml
Greek yoghurt, greek {/style} {yogurt/yoghurt} | yogur griego | iogurt grec | sữa chua Hy Lạp | 希腊酸奶 | 1.05g/ml <yoghurt
butter, beurre, brown butter, beurre noisette, smen, niter kibbeh | mantequilla, manteca de vaca | mantega | bơ, bơ lạt, bơ nhạt | 黄油, 牛油, 无盐黄油 | keeps 0.95g/ml
ghee, clarified butter | ghee | ghee | bơ ghee | 酥油 | keeps 0.9g/ml <butter
cheese, {blue/swiss/american} cheese, fromage, formaggio, queso, kashkaval, caciotta, queijo, käse, fromage fort, cheese curds, string cheese | queso, quesitos, queso {tierno/curado/semicurado}, semicurado, queso de {bola/tetilla/Mahón}, tranchetes, edam, havarti | formatge | phô mai, phô mát, pho mát | 奶酪, 芝士, 乳酪, 起司 | 0.45g/ml
# @dairy fresh weight 0.45g/ml <cheese
cheddar, cheddar cheese, velveeta, cheshire cheese, leicester, lincolnshire poacher, {monterey/pepper} jack {/cheese}, jack cheese, colby, red leicester, double gloucester, wensleydale, lancashire cheese, caerphilly | cheddar, queso cheddar | cheddar | phô mai cheddar | 切达奶酪, 车达芝士
parmesan, parmesan cheese, parmigiano {/reggiano} {/cheese}, grana {/padano} | parmesano, queso parmesano | parmesà, formatge parmesà | phô mai parmesan | 帕玛森, 帕玛森奶酪 | 0.4g/ml
pecorino, pecorino {/romano} {/cheese}, romano cheese, asiago, manchego, {sheep/sheep milk} cheese, kefalotyri, mizithra, cotija, kasseri, graviera, caciocavallo, piave, montasio, idiazabal, mahón, mimolette, tomme, cantal, dry jack | queso manchego, manchego, queso de oveja, idiazábal, pecorino | formatge manxec, formatge d'ovella | phô mai cừu | 羊奶酪
mozzarella, mozzarella cheese, buffalo mozzarella, burrata, bocconcini, fior di latte, scamorza, stracciatella | mozzarella, queso mozzarella, burrata | mozzarella | phô mai mozzarella | 马苏里拉, 马苏里拉奶酪
feta, feta cheese | feta, queso feta | feta, formatge feta | phô mai feta | 菲达奶酪 | 0.6g/ml
goat's cheese, chèvre, crottin, montrachet, bûcheron, chevre, valençay | queso de cabra, rulo de cabra | formatge de cabra | phô mai dê | 山羊奶酪
gruyère, gruyère cheese, emmental, emmenthal, emmentaler, comté, fontina, raclette, jarlsberg, provolone, gouda, edam, havarti, muenster, beaufort, appenzeller, tilsit, fontal, leerdammer, maasdam, abondance, vacherin fribourgeois, butterkäse, manchego cheese | gruyer, emmental, gouda, provolone | gruyère, emmental, gouda | phô mai gruyère | 格鲁耶尔奶酪
brie, camembert, robiola, brillat-savarin, saint-andré, morbier, munster, limburger, port salut, taleggio, reblochon, époisses, vacherin | brie, camembert | brie, camembert | phô mai brie | 布里奶酪
gorgonzola, cambozola, cabrales, fourme d'ambert, cashel blue, maytag, stilton, roquefort, dolcelatte, gorgonzola {dolce/piccante}, {danish/shropshire} blue, bleu, bleu d'auvergne, valdeón | queso azul, gorgonzola, roquefort, cabrales | formatge blau, gorgonzola, rocafort | phô mai xanh | 蓝纹奶酪
cream cheese, soft cheese, philadelphia, boursin, neufchâtel | queso crema, queso de untar, queso philadelphia | formatge cremós, formatge per untar | phô mai kem | 奶油奶酪, 奶油芝士 | 0.97g/ml
mascarpone, mascarpone cheese | mascarpone, queso mascarpone | mascarpone | mascarpone | 马斯卡彭 | 0.97g/ml
ricotta, ricotta {cheese/salata}, cottage cheese, quark, fromage {frais/blanc}, queso {fresco/blanco/panela/oaxaca}, requesón, farmer cheese | requesón, ricota, ricotta, queso fresco, queso de Burgos | mató, recuit, brossat, formatge fresc | phô mai tươi | 里科塔 | 1g/ml
halloumi, paneer | halloumi, paneer | halloumi, paneer | halloumi | 哈罗米
# @pantry pack <milk
condensed milk | leche condensada | llet condensada | sữa đặc | 炼乳, 炼奶 | 1.3g/ml
evaporated milk | leche evaporada | llet evaporada | sữa cô đặc | 淡奶
milk powder, {powdered/dried/dry} milk, khoa, khoya | leche en polvo | llet en pols | sữa bột | 奶粉 | 0.5g/ml
dulce de leche, cajeta | dulce de leche, cajeta, arequipe | dolç de llet | sốt caramel sữa | 焦糖牛奶酱
# @dairy weight ready
margarine, marg, oleo | margarina | margarina | bơ thực vật | 人造黄油, 植物黄油 | 0.95g/ml milk ?soya
# @dairy fresh volume
soya milk, {soy/soya} {milk/yogurt/yoghurt/cream}, soymilk | bebida de soja, {leche/yogur/nata} de soja | beguda de soja, {llet/iogurt} de soja | sữa đậu nành | 豆浆, 豆奶 | <soya-beans
almond milk, almondmilk, almond {yogurt/yoghurt/cream} | leche de almendras, bebida de almendras | llet d'ametlles, beguda d'ametlla | sữa hạnh nhân | 杏仁奶, 杏仁露 | <almonds
nut milk, {cashew/hazelnut/macadamia} {milk/cream/cheese} | leche de {anacardos/avellanas} | llet d'avellanes | sữa hạt | 坚果奶 | <nuts
oat milk, oatmilk, oat {cream/yogurt/yoghurt} | bebida de avena, leche de avena | beguda de civada, llet de civada | sữa yến mạch | 燕麦奶 | <oats
rice milk, hemp milk | bebida de arroz, leche de arroz | beguda d'arròs, llet d'arròs | sữa gạo | 米浆
plant milk | bebida vegetal, {leche/nata} vegetal | beguda vegetal, {llet/nata} vegetal | sữa thực vật | 植物奶 | ready ?nuts ?soya ?gluten
# @dairy fresh weight
tofu, bean curd, beancurd, silken tofu, yuba, aburaage | tofu | tofu | đậu phụ, đậu hũ, tàu hũ, tàu hũ ky, váng đậu, phù trúc, đậu {rán/chiên}, bìa đậu, tàu hủ, đậu hủ | 豆腐, 豆干, 豆腐干, 香干, 茶干, 干丝, 百叶结, 腐竹, 豆皮, 千张, 豆花, 油豆腐, 嫩豆腐, 老豆腐 | 1g/ml <soya-beans
tempeh, natto, okara | tempeh | tempeh | tempeh | 天贝, 纳豆 | ?gluten <soya-beans
seitan, wheat gluten, vital wheat gluten, mock duck | seitán | seitan | mì căn | 面筋, 烤麸 | ?soya <wheat
meat substitute, quorn, mycoprotein | carne vegetal, heura | carn vegetal, heura | thịt chay | 素肉, 素鸡, 植物肉 | ready ?soya ?gluten ?eggs ?milk ?anynuts
`;
