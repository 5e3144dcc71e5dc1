export const bakery = `
# @bakery fresh count dish ?soya ?sesame ?milk <wheat
bread, loaf, {sandwich/white/brown/wholemeal/country/rye/soda} {bread/loaf}, toast, {on/with} toast, sourdough, sourdough {bread/loaf}, pumpernickel, bloomer, boule, batard, pullman, pain de {mie/campagne}, granary, {wholewheat/multigrain/seeded/peasant/farmhouse/cuban/texas toast} bread, cob loaf, miche, boules, pane | pan, pan de molde, hogaza, tostadas, pan de payés, pan {de pueblo/duro/de barra/integral/de centeno} | pa, pa de motlle, pa de pagès, torrades | bánh mì, bánh mỳ, bánh mì gối | 面包, 吐司, 土司 | 500g ?eggs
baguette, french {bread/stick}, ficelle | barra de pan, baguette | barra de pa, baguet | bánh mì baguette | 法棍 | <bread
ciabatta, focaccia | chapata, focaccia | xapata, focaccia | bánh ciabatta | 恰巴塔, 佛卡夏 | <bread
bread rolls, roll, rolls, buns, baps, hoagies, {kaiser/hoagie/sub/dinner/slider} {rolls/buns}, bolillos, {burger/hamburger/hot dog} {buns/rolls} | panecillos, bollos, pan de hamburguesa, molletes | panets | bánh mì tròn | 餐包, 汉堡胚 | ?eggs <bread
bagels, english muffins, crumpets | bagels | bagels | bánh mì vòng | 贝果 | ?eggs <bread
pitta, pita, {pitta/pita} bread, flatbread, lavash, chapati, roti, paratha, pide, markook, sangak, barbari, injera, puri, poori, roti canai, khobz, piadina, lefse | pan de pita, pita | pa de pita, pita | bánh mì dẹt | 皮塔饼, 薄饼, 烙饼, 馕 | <bread
naan, naan bread | naan | naan | bánh naan | 印度烤饼 | milk ?eggs ?nuts <bread
tortilla wraps, tortillas, wrap, wraps, {flour/wheat} tortillas | tortillas de trigo, tortillas de harina, fajitas | tortilles de blat | bánh tortilla | 墨西哥薄饼, 卷饼 | ?pork
steamed buns, mantou, bao | pan al vapor | pa al vapor | bánh bao | 馒头, 包子, 花卷 | ?anymeat ?eggs ?shellfish
# @bakery fresh count dish <wheat
brioche, challah, panettone, hot cross buns | brioche, ensaimada, roscón | brioix, ensaïmada, tortell | bánh brioche | 布里欧修 | eggs milk ?nuts ?soya ?pork ?sesame
croissants, pain au chocolat, danish pastries | cruasanes, croissants, napolitanas | croissants, crusants | bánh sừng bò | 牛角包, 可颂 | milk ?eggs ?nuts ?soya ?pork
cake, sponge cake, sponge, {pound/madeira/angel food} cake, cupcakes, gateau, madeleines, genoise, {victoria/fruit/bundt/chiffon/loaf/coffee} cake, fruitcake, stollen, pandoro, teacakes, bara brith, parkin, babka, swiss roll | bizcocho, magdalenas, sobaos | pa de pessic, magdalenes | bánh bông lan, bánh ga tô, bánh kem | 蛋糕 | eggs ?milk ?anynuts ?soya ?alcohol
onion rings, {cream/cheese} puffs, cheese straws, puffs | aros de cebolla | anelles de ceba | hành tây chiên bột | 洋葱圈 | ?anything
muffins, scones, doughnuts, donuts | muffins, dónuts, rosquillas, churros, buñuelos | dònuts, bunyols, xurros | bánh rán, quẩy | 玛芬, 甜甜圈, 油条, 司康 | ?eggs ?milk ?anynuts ?soya ?sesame
pancakes, crêpes, waffles, blinis, yorkshire puddings | tortitas, crepes, gofres, filloas, panqueques | creps, gofres | bánh kếp | 松饼, 华夫饼, 可丽饼 | eggs milk ?soya
cornbread | pan de maíz | pa de blat de moro | bánh ngô | 玉米面包 | milk ?eggs ?pork
# @pantry weight ready <wheat
breadcrumbs, bread crumbs, crumbs, panko, panko {breadcrumbs/bread crumbs}, rusk | pan rallado, panko, miga de pan | pa ratllat, molla de pa | bột chiên xù, vụn bánh mì | 面包糠, 面包屑 | 0.45g/ml ?soya ?sesame ?milk
croutons, crostini | picatostes | crostons | bánh mì nướng giòn | 面包丁 | pack ?milk ?soya ?sesame
matzo, matzoh, matzah | matzá | matsà | bánh matzo | 无酵饼 | pack ?eggs
# @dairy fresh pack dish <wheat
puff pastry, vol-au-vents | hojaldre, masa de hojaldre | pasta de full, pasta fullada | bột ngàn lớp | 酥皮, 千层酥皮 | milk ?eggs ?soya ?pork
shortcrust pastry, pastry, shortcrust, pie {crust/dough/shell}, piecrust, pâte {brisée/sucrée}, tart shell, choux | masa quebrada, masa brisa, pasta brisa | pasta brisa | vỏ bánh tart | 挞皮, 派皮, 蛋挞皮 | milk ?eggs ?pork ?soya ?nuts
filo pastry, filo, phyllo, {phyllo/filo} dough, phyllo pastry, kataifi, brik | pasta filo, masa filo | pasta fil·lo | bột filo | 薄酥皮 | ?soya
pizza dough, pizza {base/crust} | masa de pizza | massa de pizza | đế pizza | 披萨饼底 | ?milk ?soya
dumpling wrappers, {wonton/gyoza/spring roll/egg roll/empanada/samosa/dumpling} {wrappers/skins} | obleas, obleas de empanadilla | oblees | vỏ hoành thánh, vỏ sủi cảo | 饺子皮, 馄饨皮, 春卷皮 | ?eggs ?pork
# @bakery pack dish
dough, batter, crust | masa | massa | bột nhào | 面团, 面糊 | ?gluten ?eggs ?milk ?soya ?pork ?nuts
sourdough starter, levain | masa madre | massa mare | men cái | 老面, 酵种 | plain <wheat
corn tortillas, taco shells, tostadas, arepas | tortillas de maíz, arepas | tortilles de blat de moro | bánh tortilla ngô | 玉米饼 | ready ?gluten <sweetcorn
rice paper, rice paper wrappers | papel de arroz | paper d'arròs | bánh tráng, bánh đa nem | 米纸, 越南春卷皮 | @pantry ready ?gluten ?sesame <rice
`;
