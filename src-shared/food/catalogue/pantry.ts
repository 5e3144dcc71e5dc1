export const pantry = `
# @pantry weight
wheat, wholewheat, wheat {berries/germ/bran/starch}, wheatgerm, bran, durum, farina | trigo, salvado, germen de trigo | blat, segó | lúa mì | 小麦, 麦麸, 澄粉 | 0.75g/ml gluten
flour, {plain/all purpose/white/wheat/cake/pastry} flour, maida, 00 flour, tipo flour, wondra, {chapati/chapatti/pasta/pizza} flour | harina, harina de trigo, harina de repostería, harina {floja/candeal/común} | farina, farina de blat | bột mì, bột mỳ, bột mì đa dụng | 面粉, 中筋面粉, 低筋面粉, 低粉, 白面, 小麦粉, 普通面粉 | 0.53g/ml <wheat
self-raising flour, self-rising flour | harina leudante, harina con levadura | farina amb llevat | bột mì tự nở | 自发粉 | 0.53g/ml <flour
bread flour, strong {/white} {/bread} flour | harina de fuerza | farina de força | bột bánh mì | 高筋面粉, 高粉 | 0.55g/ml <flour
wholemeal flour, {whole wheat/wholewheat/graham} flour, atta | harina integral | farina integral | bột mì nguyên cám | 全麦粉, 全麦面粉 | 0.53g/ml <flour
semolina, semola, sooji, suji, rava, cream of wheat | sémola | sèmola | bột semolina | 粗粒小麦粉 | 0.7g/ml <wheat
couscous, fregola, fregola sarda, mograbieh, ptitim, maftoul | cuscús | cuscús | couscous | 古斯米 | 0.73g/ml <wheat
bulgur, bulghur, bulgar, burghul, freekeh, freekah | bulgur | bulgur | lúa mì bulgur | 碾碎干小麦 | 0.65g/ml <wheat
spelt, farro, emmer, einkorn, kamut, khorasan, triticale | espelta, kamut | espelta | lúa mì spelt | 斯佩尔特小麦 | 0.75g/ml <wheat
barley, pearl barley | cebada | ordi | lúa mạch, đại mạch | 大麦, 青稞 | 0.8g/ml gluten
malt, malt {extract/syrup}, ovaltine, horlicks | malta | malta | mạch nha | 麦芽, 麦芽糖 | pack ?milk <barley
rye, rye flour | centeno, harina de centeno | sègol, farina de sègol | lúa mạch đen | 黑麦 | 0.5g/ml gluten
oats, oatmeal, {rolled/porridge} oats, oat {flour/bran} | avena, copos de avena, harina de avena | civada, flocs de civada | yến mạch | 燕麦, 燕麦片, 麦片 | 0.38g/ml gluten
rice, {long grain/white} rice, patna rice, {red/black/forbidden} rice | arroz, arroz {largo/vaporizado/de grano largo} | arròs | gạo, cơm, gạo tẻ | 大米, 米, 米饭, 白米 | 0.8g/ml
basmati rice, basmati, jasmine rice | arroz basmati, arroz jazmín | arròs basmati | gạo basmati, gạo thơm | 香米 | 0.8g/ml <rice
risotto rice, {arborio/carnaroli/paella/bomba/pudding/sushi/short grain} rice, arborio, carnaroli | arroz redondo, arroz bomba, arroz arborio | arròs bomba, arròs rodó | gạo hạt tròn | 圆粒米, 寿司米 | 0.83g/ml <rice
brown rice, wild rice | arroz integral, arroz salvaje | arròs integral | gạo lứt | 糙米, 黑米 | 0.8g/ml <rice
sticky rice, glutinous rice | arroz glutinoso | arròs glutinós | gạo nếp, nếp, xôi | 糯米 | 0.8g/ml <rice
rice flour, {glutinous/sweet} rice flour, mochiko | harina de arroz | farina d'arròs | bột gạo, bột nếp | 糯米粉, 粘米粉 | 0.63g/ml <rice
rice noodles, rice {vermicelli/sticks/pasta} | fideos de arroz, pasta de arroz | fideus d'arròs, pasta d'arròs | bún, bánh phở, sợi hủ tiếu | 米粉, 米线, 河粉 | <rice
rice cakes, tteok | tortitas de arroz | coquetes d'arròs | bánh gạo | 年糕 | ready ?sesame ?soya ?gluten <rice
glass noodles, {cellophane/bean thread/mung bean/shirataki/konjac} noodles, konjac | fideos de cristal | fideus de vidre | miến | 粉丝, 粉条, 魔芋
quinoa | quinoa, quinua | quinoa | diêm mạch | 藜麦 | 0.72g/ml
buckwheat, buckwheat flour, kasha | trigo sarraceno, alforfón, harina de trigo sarraceno | fajol, blat sarraí, farina de fajol | kiều mạch | 荞麦 | 0.65g/ml
millet, sorghum, teff, amaranth, {millet/sorghum/teff/quinoa} flour, fonio, ragi, jowar, bajra, job's tears | mijo, sorgo, amaranto | mill, melca | hạt kê, ý dĩ | 小米, 高粱, 薏米 | 0.8g/ml
cornmeal, polenta, grits, hominy, masa, masa harina, maize flour, masarepa, maseca, samp | harina de maíz, polenta | farina de blat de moro, polenta | bột ngô vàng | 玉米面, 玉米粉 | 0.65g/ml <sweetcorn
cornflour, cornstarch, corn {flour/starch}, maizena | maicena, maizena, {almidón/fécula} de maíz | maizena, midó de blat de moro | bột bắp, bột ngô | 玉米淀粉, 生粉, 淀粉, 水淀粉 | 0.53g/ml <sweetcorn
potato starch, potato flour | fécula de patata, fécula | fècula de patata | bột khoai tây | 土豆淀粉, 红薯淀粉 | <potatoes
tapioca, tapioca {flour/starch/pearls}, cassava flour, arrowroot, sago, kuzu, kudzu, boba | tapioca | tapioca | bột năng, bột sắn dây, bột báng | 木薯粉, 木薯淀粉, 西米 | 0.5g/ml
gram flour, {chickpea/garbanzo} flour, besan | harina de garbanzo | farina de cigró | bột đậu gà | 鹰嘴豆粉 | 0.45g/ml <chickpeas
batter mix, tempura, {pancake/cake/baking} mix, bisquick | harina para rebozar, tempura | tempura | bột chiên, bột chiên giòn | 炸粉 | ready ?eggs ?milk ?soya ?nuts <wheat
# @pantry weight 0.45g/ml ?eggs <wheat
pasta, fusilli, farfalle, rigatoni, orecchiette, conchiglie, ziti, rotini, ditalini, cavatappi, casarecce, gemelli, trofie, paccheri, orzo, pastina, acini di pepe, mezzi rigatoni, lumache, mafalde, radiatori, garganelli, pici, bigoli, ditali, anelli, fideos, cavatelli, tubetti, campanelle, strozzapreti, pasta shells, penne lisce, gigli, cellentani, gnocchetti, malloreddus, stelline, risoni, perciatelli, mostaccioli, capunti, anellini | pasta, espirales, lacitos, coditos, plumas, hélices, pajaritas, pasta de sopa, fusilli, penne, rigatoni, farfalle, sopa de letras | pasta, galets, espirals | nui, mì Ý | 意面, 意大利面
spaghetti, linguine, linguini, bucatini, spaghettini, capellini, angel hair | espaguetis, spaghetti, tallarines, espaguettis, spaguetti, espaghetti, spaguettis, linguine | espaguetis, tallarines | mì spaghetti | 意大利细面 | <pasta
macaroni, penne, elbow macaroni, penne rigate | macarrones | macarrons | nui ống | 通心粉 | <pasta
lasagne sheets, {lasagne/lasagna} {sheets/noodles}, cannelloni tubes, manicotti | placas de lasaña, placas de canelones, láminas de lasaña, pasta {de/para} canelones | plaques de lasanya, plaques de canelons | lá lasagna | 千层面皮 | <pasta
tagliatelle, pappardelle, fettuccine, tagliolini, spätzle, spaetzle | tagliatelle, cintas al huevo | tagliatelle | mì dẹt | 意式宽面 | eggs <pasta
noodles, vermicelli, udon, soba, somen, ramen, ramyun, {lo/chow} mein noodles, chuka, hokkien noodles | fideos, noodles, udon, ramen, cabellín, fideo cabello de ángel | fideus | mì, mỳ, mì sợi | 面条, 面, 挂面, 拉面, 乌冬面, 荞麦面
egg noodles | fideos al huevo | fideus a l'ou | mì trứng | 鸡蛋面 | eggs <noodles
instant noodles, pot noodle | fideos instantáneos | fideus instantanis | mì gói, mì tôm, mì ăn liền | 方便面, 泡面 | ready pack ?anything <noodles
gnocchi | ñoquis | nyoquis | gnocchi | 意式土豆团子 | dish ?milk <potatoes
ravioli, tortellini, tortelloni, agnolotti, cappelletti | raviolis, tortellini | raviolis, tortel·lini | ravioli | 意式饺子 | @dairy fresh dish eggs milk ?anymeat ?nuts ?fish ?shellfish
# @pantry weight 0.8g/ml <pulses
beans, {pinto/borlotti/cranberry/adzuki/aduki/azuki/flageolet/gigante/corona/shell} beans, flageolets, gigantes, cowpeas, black-eyed {peas/beans}, pigeon peas, {soldier/tepary/anasazi/tarbais/coco/pink} beans, frijoles, peruano beans, butterbeans, blackeye peas | alubias, judías, frijoles, porotos, habichuelas, judías pintas, alubias pintas | mongetes, fesols | đậu hạt | 芸豆, 红豆, 赤豆
white beans, {cannellini/haricot/navy/great northern/butter/lima} beans, cannellini | alubias blancas, judías blancas, fabes, judiones, pochas, garrofón | mongetes blanques, mongetes seques, mongetes del ganxet | đậu trắng | 白芸豆 | <beans
kidney beans, red {/kidney} beans | alubias rojas | mongetes vermelles | đậu đỏ, đỗ đỏ | 红腰豆 | <beans
black beans | frijoles negros, alubias negras | mongetes negres | đậu đen, đỗ đen | 黑豆 | ?soya <beans
mung beans, moong | judías mungo | mongetes mungo | đậu xanh, đỗ xanh | 绿豆 | <beans
baked beans, refried beans | alubias con tomate, frijoles refritos | mongetes amb tomàquet | đậu sốt cà | 焗豆 | pack ready ?pork ?gluten ?mustard <beans
chickpeas, chick peas, garbanzos, garbanzo beans, chana, aquafaba, ceci, channa | garbanzos | cigrons | đậu gà | 鹰嘴豆
lentils, {puy/beluga/green/brown} lentils, split peas, {toor/toovar/urad/chana/moong/masoor} {dal/dhal}, {du puy/french/black/yellow} lentils, urad, toor, toovar, masoor | lentejas, lentejas pardinas | llenties | đậu lăng | 扁豆, 小扁豆
red lentils | lentejas rojas | llenties vermelles | đậu lăng đỏ | 红扁豆 | <lentils
soya beans, soy, soya, soybeans, soy beans, edamame, {soy/soya} {flour/protein/lecithin/mince}, kinako, tvp, textured vegetable protein | soja, soya, edamame, {harina/lecitina} de soja, soja texturizada | soja, soia, edamame, farina de soja | đậu nành, đậu tương, đỗ tương | 大豆, 黄豆, 毛豆, 黄豆芽 | soya
# @snacks weight 0.55g/ml
nuts, tree nuts, mixed nuts, nut {butter/flour/oil} | frutos secos, frutos de cáscara, fruta seca | fruits secs, fruita seca | các loại hạt, hạt cứng, quả hạch | 坚果, 果仁, 干果 | nuts ?peanuts
ground nuts | frutos secos molidos | fruita seca mòlta | hạt xay | 坚果碎 | anynuts
apricot kernels, peach kernels | huesos de albaricoque | pinyols d'albercoc | nhân hạt mơ | 苦杏仁, 南杏, 北杏, 桃仁 | nuts
peanuts, groundnuts, {monkey/earth/beer} nuts, goobers, ground peas, arachis, peanut flour | cacahuetes, cacahuates, maní | cacauets, cacaus | đậu phộng, lạc, đậu phụng | 花生, 花生米, 花生仁, 长生果, 落花生 | peanuts
peanut butter | crema de cacahuete, {mantequilla/manteca/crema} de {cacahuete/cacahuate/maní} | crema de cacauet, mantega de cacauet | bơ đậu phộng, bơ lạc | 花生酱 | @pantry pack 1.07g/ml <peanuts
chestnuts, marrons | castañas | castanyes | hạt dẻ | 栗子, 板栗 | ?nuts
tiger nuts, chufa | chufas | xufes | hạt chufa | 油莎豆 | ?nuts
# @snacks weight 0.55g/ml <nuts
almonds, marcona almonds, badam, amandes, mandorle | almendras, almendras marconas | ametlles | hạnh nhân | 杏仁, 巴旦木, 扁桃仁
ground almonds, almond {flour/meal} | almendra molida, harina de almendra | ametlla mòlta, farina d'ametlla | bột hạnh nhân | 杏仁粉 | @pantry 0.42g/ml <almonds
almond butter, {cashew/hazelnut/pistachio} {butter/paste} | crema de almendras | crema d'ametlles | bơ hạnh nhân | 杏仁酱 | @pantry pack ?peanuts
walnuts, {black/english/pickled} walnuts | nueces, nuez | nous | óc chó | 核桃, 核桃仁, 胡桃 | 0.45g/ml
hazelnuts, filberts, cobnuts, cob nuts, hazelnut flour, hazel nuts, nocciole | avellanas | avellanes | hạt phỉ | 榛子, 榛果
cashews, cashew nuts, kaju | anacardos, marañón, castañas de cajú | anacards | hạt điều | 腰果
pecans, hickory nuts | pacanas, nueces pecanas | pacanes | hồ đào | 碧根果, 山核桃 | 0.45g/ml
pistachios | pistachos | festucs, pistatxos | hạt dẻ cười | 开心果
macadamias, candlenuts, kemiri | macadamias | macadàmies | mắc ca | 夏威夷果
Brazil nuts, brazils | nueces de Brasil, coquitos | nous del Brasil | hạt Brazil | 巴西坚果
pine nuts, pinenuts, pine kernels, pignoli, pinoli | piñones | pinyons | hạt thông | 松子, 松仁
# @pantry weight 0.6g/ml
sesame seeds, sesame, benne, gomasio, gomashio | sésamo, ajonjolí, gomasio | sèsam | mè, vừng | 芝麻, 白芝麻, 黑芝麻 | sesame
sunflower seeds, sunflower {butter/kernels}, sunflower seed butter | pipas, {pipas/semillas} de girasol | pipes, {pipes/llavors} de gira-sol | hạt hướng dương | 葵花籽, 瓜子
pumpkin seeds, pepitas | {pipas/semillas} de calabaza | {pipes/llavors} de carbassa | hạt bí | 南瓜籽
linseed, flaxseed, flax, flax eggs | lino, linaza | lli | hạt lanh | 亚麻籽
chia seeds, chia, hemp, hemp hearts, psyllium | chía, cáñamo, psyllium | xia, cànem | hạt chia, hạt é | 奇亚籽
poppy seeds, poppyseed | semillas de amapola | llavors de rosella | hạt anh túc | 罂粟籽
mixed seeds | mezcla de semillas | barreja de llavors | hạt hỗn hợp | 混合种子 | ready ?sesame ?anynuts
lotus seeds, ginkgo | semillas de loto | llavors de lotus | hạt sen, bạch quả | 莲子, 白果, 百合 | ?nuts
desiccated coconut, {shredded/flaked/dried} coconut, coconut {flakes/flour} | coco rallado, harina de coco | coco ratllat | dừa nạo, dừa sấy | 椰蓉, 椰丝 | 0.35g/ml ?sulphites <coconut
raisins, sultanas, currants | pasas, uvas pasas | panses | nho khô | 葡萄干 | 0.65g/ml ?sulphites <grapes
dates, medjool | dátiles | dàtils | chà là | 椰枣
jujubes, red dates, goji, goji berries, barberries | azufaifas, bayas de goji | gínjols | táo tàu, táo đỏ, kỷ tử | 红枣, 大枣, 枣, 枸杞, 山楂
prunes | ciruelas pasas | prunes seques | mận khô | 西梅, 话梅 | ?sulphites dried <plums
dried apricots | orejones | orellanes | mơ khô | 杏干 | sulphites dried <apricots
dried fruit, mixed dried fruit | fruta deshidratada, fruta desecada | fruita dessecada | trái cây sấy | 果干 | ready ?sulphites ?nuts
candied fruit, {candied/mixed} peel, {glacé/maraschino} cherries, {crystallised/crystallized/stem/candied} ginger, angelica | fruta confitada, fruta escarchada | fruita confitada | mứt quả | 蜜饯, 果脯 | ready ?sulphites
# @pantry weight
sugar, {granulated/white/cane} sugar, {raw/cinnamon/lump/cube} sugar, sugar {cubes/lumps} | azúcar, azúcar blanquilla, terrones de azúcar | sucre | đường, đường cát, đường kính | 糖, 白糖, 砂糖, 白砂糖, 绵白糖 | 0.85g/ml
caster sugar, {castor/superfine} sugar | azúcar fino | sucre fi | đường mịn | 细砂糖 | 0.85g/ml <sugar
brown sugar, {demerara/muscovado/turbinado/palm/coconut} sugar, demerara, muscovado, jaggery, piloncillo, panela, sucanat, rapadura, {date/maple/molasses/barbados} sugar, gula melaka, gur | azúcar moreno, panela, piloncillo | sucre morè | đường nâu, đường thốt nốt | 红糖, 黑糖 | 0.9g/ml <sugar
icing sugar, {powdered/confectioners} sugar | azúcar glas, azúcar glass, azúcar glasé | sucre de llustre, sucre glas | đường bột | 糖粉 | 0.5g/ml <sugar
rock sugar | azúcar cande | sucre candi | đường phèn | 冰糖 | <sugar
# @pantry pack
sweetener, stevia, xylitol, erythritol, sucralose, splenda, monk fruit, truvia, aspartame, saccharin, allulose | edulcorante, estevia, sacarina | edulcorant, estèvia | chất tạo ngọt | 代糖, 木糖醇
honey, honeycomb, {manuka/acacia/clover/wildflower/chestnut/buckwheat} honey, bee pollen, royal jelly | miel | mel | mật ong | 蜂蜜 | 1.4g/ml honey
maple syrup, maple | sirope de arce, jarabe de arce | xarop d'auró | si rô phong | 枫糖浆 | 1.3g/ml
golden syrup, {corn/glucose/simple/sugar/cane/rice/date/sorghum} syrup, trimoline, isomalt, {sanding/pearl/preserving/jam} sugar, glucose, dextrose, fructose, agave {/syrup/nectar} | almíbar, glucosa, sirope de agave, azúcar invertido | almívar, glucosa, xarop d'atzavara | nước đường, nước màu, nước hàng | 糖浆, 玉米糖浆 | 1.4g/ml
syrup, cordial, grenadine | sirope, jarabe, granadina | xarop | si rô, siro | 果味糖浆 | ready ?nuts
treacle, molasses, blackstrap, {pomegranate/date/grape/carob} molasses, vincotto, pekmez | melaza, miel de caña | melassa | mật mía | 糖蜜 | 1.4g/ml
jam, jelly, marmalade, preserves, conserve, compote, apple butter | mermelada, confitura, compota, jalea, {carne/dulce} de membrillo, cabello de ángel | melmelada, confitura, codonyat, cabell d'àngel | mứt | 果酱 | dish 1.3g/ml ?anymeat
fruit jam, {strawberry/raspberry/apricot/cherry/blackberry/blackcurrant/fig/plum/peach/orange/redcurrant/currant/grape/apple/quince} {jam/jelly/preserves/marmalade/conserve}, quince paste, membrillo | mermelada de {fresa/frambuesa/albaricoque/melocotón/naranja/ciruela}, mermelada de {frutos rojos/arándanos/higos/tomate/manzana} | melmelada de {maduixa/gerds/albercoc/préssec/taronja} | mứt dâu | 草莓酱, 蓝莓酱 | ready 1.3g/ml
apple sauce, applesauce | compota de manzana | compota de poma | sốt táo | 苹果泥 | <apples
baking powder, baker's ammonia, ammonium carbonate | levadura química, polvo de hornear, levadura royal, impulsor, gasificante, royal, polvos de hornear, polvo royal, gaseosas de sobre, levadura en polvo | llevat químic, impulsor | bột nở, bột nổi | 泡打粉 | ?gluten
bicarbonate of soda, baking soda, bicarbonate, bicarb, sodium bicarbonate, lye, {pickling/slaked} lime, alum | bicarbonato, bicarbonato {sódico/de sodio} | bicarbonat | muối nở, baking soda | 小苏打, 食用碱
cream of tartar, {citric/tartaric/ascorbic} acid | crémor tártaro, ácido cítrico | crémor tàrtar | bột cream of tartar | 塔塔粉, 柠檬酸
yeast, {active dry/instant/fast action/easy blend/nutritional/baker} yeast | levadura, levadura de {panadero/panadería} | llevat | men, men nở | 酵母, 酵母粉
brewer's yeast | levadura de cerveza | llevat de cervesa | men bia | 啤酒酵母 | gluten
agar, agar agar, pectin, {xanthan/guar} gum, xanthan, carrageenan, gellan, kanten, {sodium/calcium} {citrate/alginate/chloride/lactate}, maltodextrin, glycerine, glycerin | agar, agar-agar, pectina, goma xantana | agar, pectina | rau câu, bột rau câu | 琼脂, 果胶
food colouring, food coloring, food {colour/color/dye/paste}, edible {glitter/gold}, gold leaf, lustre dust, {gel/paste} food {colouring/coloring} | colorante, colorante alimentario, colorante amarillo | colorant | màu thực phẩm | 食用色素, 色素, 红曲粉 | ready ?meat
cocoa, cacao, cocoa {powder/butter/nibs}, cacao {nibs/butter}, carob | cacao, cacao en polvo, manteca de cacao, algarroba | cacau, mantega de cacau | ca cao, bột ca cao, cacao | 可可粉, 可可, 可可脂 | 0.4g/ml
rose water, rosewater, orange {blossom/flower} water, rose petals, lavender, elderflower, hibiscus, kewra, {rose/violet} {syrup/essence/extract}, elderflower cordial, osmanthus, chrysanthemum | agua de azahar, agua de rosas, lavanda | aigua de tarongina, aigua de roses | nước hoa bưởi, nước hoa hồng | 玫瑰水, 桂花, 玫瑰花
almond extract, almond essence | esencia de almendra | essència d'ametlla | tinh chất hạnh nhân | 杏仁精 | ?alcohol <almonds
coconut milk, coconut {cream/yogurt/yoghurt/butter}, cream of coconut, creamed coconut | leche de coco, {crema/nata/yogur} de coco | llet de coco, crema de coco | nước cốt dừa, sữa dừa, kem dừa, cốt dừa | 椰奶, 椰浆 | volume <coconut
tinned tomatoes, {chopped/crushed} tinned tomatoes | tomate en conserva, tomate triturado | tomàquet en conserva, tomàquet triturat | cà chua đóng hộp | 番茄罐头 | weight 1g/ml tinned <tomatoes
tomato purée, tomato {paste/concentrate} | concentrado de tomate, {pasta/puré} de tomate | concentrat de tomàquet | cà chua cô đặc | 番茄膏 | 1.1g/ml <tomatoes
passata, passato, tomato passata | passata, tomate tamizado | passata | cà chua nghiền | 番茄泥 | weight 1g/ml <tomatoes
sun-dried tomatoes, sundried tomatoes, {sun blushed/sunblush/semi dried} tomatoes | tomates secos | tomàquets secs | cà chua khô | 番茄干 | ?sulphites dried <tomatoes
roasted peppers, roasted red peppers, {piquillo/peppadew} peppers, pimientos, pimentos, pepperoncini | pimientos del piquillo, piquillos, piparras, pimientos asados, escalivada, pimientos morrones en lata | pebrots del piquillo | ớt chuông nướng | 烤甜椒 | <peppers
olives, {kalamata/niçoise/gaeta/castelvetrano} olives, kalamata, {cerignola/picholine/nyons/manzanilla/ligurian/taggiasca/lucques} olives | aceitunas, olivas, olivas negras, aceitunas sin hueso, arbequinas | olives | ô liu, ôliu | 橄榄 | 0.6g/ml
capers, caperberries, caper berries | alcaparras | tàperes | nụ bạch hoa | 刺山柑, 酸豆 | ?sulphites
gherkins, cornichons, giardiniera, umeboshi, takuan, pickles, dill pickles, {bread and butter/half sour/sour} pickles, pickled {onions/ginger}, gari, cocktail onions | pepinillos, encurtidos, banderillas, cebollitas en vinagre | cogombrets, envinagrats | dưa chuột muối, đồ chua, dưa muối, dưa chua | 酸黄瓜, 榨菜, 咸菜, 泡椒, 梅干菜 | ready ?mustard ?sulphites
sauerkraut | chucrut | xucrut | bắp cải muối | 酸菜 | ?sulphites <cabbage
kimchi | kimchi | kimchi | kim chi | 泡菜, 辣白菜 | ready fish ?crustaceans ?molluscs ?soya ?gluten ?sesame <cabbage
palm hearts, hearts of palm | palmitos | margallons | củ hũ dừa | 棕榈心
seaweed, nori, kombu, kelp, wakame, arame, aonori, sea lettuce, dulse, hijiki, laver, gim | algas, nori, kombu, wakame | algues, nori | rong biển | 海带, 紫菜, 海苔, 裙带菜, 昆布 | ?sesame
vine leaves, grape leaves | hojas de parra | fulles de parra | lá nho | 葡萄叶
tamarind, tamarind {paste/concentrate/pulp} | tamarindo, pasta de tamarindo | tamarinde | me | 罗望子, 酸角
fried onions, crispy {onions/shallots} | cebolla crujiente | ceba cruixent | hành phi | 油葱酥 | ready ?gluten <onions
cereal, chex, grape-nuts, shredded wheat, puffed rice, cornflakes, corn flakes, rice krispies, weetabix, cheerios, bran flakes | cereales | cereals | ngũ cốc | 早餐麦片, 玉米片 | ready gluten ?anynuts ?milk ?soya ?honey
granola, muesli | granola, muesli | granola, musli | granola | 格兰诺拉 | dish ?anynuts ?sesame ?milk ?honey ?soya ?sulphites <oats
# @pantry pack 0.92g/ml
oil, {vegetable/cooking/neutral/salad} oil, {cooking/pan/baking} spray, pam, wesson, mazola | aceite, aceite vegetal | oli, oli vegetal | dầu ăn, dầu, dầu thực vật | 食用油, 油, 植物油, 色拉油
olive oil, evoo | aceite de oliva, aove, aceite virgen, aceite de orujo | oli d'oliva | dầu ô liu, dầu ôliu, dầu olive | 橄榄油 | <olives
sunflower oil, {safflower/grapeseed/grape seed/corn/rice bran/avocado/palm} oil, safflower, grapeseed, sunflower, {cottonseed/flaxseed/linseed/hemp/pumpkin seed/dendê} oil | aceite de girasol, aceite de semillas | oli de gira-sol | dầu hướng dương | 葵花籽油, 玉米油
rapeseed oil, canola oil, canola, rapeseed | aceite de colza | oli de colza | dầu hạt cải | 菜籽油
coconut oil | aceite de coco | oli de coco | dầu dừa | 椰子油 | <coconut
peanut oil, {groundnut/arachis} oil | aceite de cacahuete | oli de cacauet | dầu lạc, dầu đậu phộng | 花生油 | <peanuts
sesame oil, gingelly oil | aceite de sésamo | oli de sèsam | dầu mè, dầu vừng | 香油, 麻油, 芝麻油 | <sesame-seeds
annatto oil | aceite de achiote | oli d'achiote | dầu điều, dầu màu điều | 胭脂树油 | ?nuts
shortening, vegetable {shortening/fat}, crisco, trex | manteca vegetal | greix vegetal | mỡ trừu | 起酥油 | ready ?soya ?anymeat
# @pantry pack
vinegar, {white/distilled/spirit} vinegar, {cane/coconut/tarragon/raspberry/ume/umeboshi plum} vinegar | vinagre | vinagre | giấm, dấm | 醋, 白醋
wine vinegar, {red wine/white wine/sherry/champagne} vinegar, verjuice, verjus, {banyuls/moscatel/muscatel/chardonnay/cabernet/chianti} vinegar, aceto | vinagre de {vino/jerez} | vinagre de {vi/xerès} | giấm vang | 葡萄酒醋, 红酒醋 | sulphites <vinegar
balsamic vinegar, balsamic, balsamic glaze, aceto balsamico, balsamico | vinagre balsámico, vinagre de Módena | vinagre balsàmic, vinagre de Mòdena | giấm balsamic | 意大利黑醋 | sulphites <vinegar
cider vinegar, apple cider vinegar | vinagre de {manzana/sidra} | vinagre de poma | giấm táo | 苹果醋 | sulphites <vinegar <apples
rice vinegar, rice wine vinegar, komezu | vinagre de arroz | vinagre d'arròs | giấm gạo, mẻ, giấm bỗng | 米醋 | <vinegar
malt vinegar, {black/chinkiang/zhenjiang} vinegar | vinagre de malta | vinagre de malta | giấm đen | 陈醋, 香醋 | gluten <vinegar
# @pantry pack ready ?celery ?gluten ?soya ?milk
stock, broth, bouillon, court bouillon, consommé, oxo | caldo, consomé, avecrem, starlux | brou, caldo | nước dùng, nước lèo, hạt nêm, bột nêm | 高汤, 浓汤宝, 清汤 | dish ?anymeat ?fish ?shellfish
vegetable stock, {vegetable/veg/veggie/mushroom} {stock/broth/bouillon} | caldo de verduras, caldo vegetal | brou de verdures, brou vegetal | nước dùng rau củ | 蔬菜高汤
chicken stock, {chicken/turkey} {stock/broth/bouillon} | caldo de {pollo/ave/gallina} | brou de {pollastre/gallina} | nước dùng gà | 鸡汤, 鸡精, 鸡粉 | ?eggs <chicken
beef stock, {beef/veal} {stock/broth/bouillon}, bovril, demi-glace | caldo de ternera | brou de vedella | nước dùng bò | 牛肉汤 | <beef
meat stock, bone broth, {meat/lamb/ham/pork} {stock/broth} | caldo de {carne/cocido/jamón} | brou de carn | nước hầm xương | 骨汤, 肉汤 | anymeat
fish stock, {fish/seafood/shellfish} {stock/broth}, fumet | caldo de pescado, fumet | brou de peix, fumet | nước dùng cá | 鱼汤 | ?shellfish <fish
`;
