export const sauces = `
# @pantry pack ready
soy sauce, soya sauce, shoyu, usukuchi, koikuchi, {kecap/ketjap} manis, maggi | salsa de soja, salsa de soya, soja líquida | salsa de soja, salsa de soia | nước tương, xì dầu, hắc xì dầu | 酱油, 生抽, 老抽, 豉油, 蒸鱼豉油, 味极鲜 | plain gluten <soya-beans
tamari, {liquid/coconut} aminos | tamari | tamari | tamari | 日式溜酱油 | plain ?gluten <soya-beans
miso, miso paste, {shiro/aka} miso, koji, shio koji, doenjang, {soybean/yellow bean} paste | miso | miso | tương miso, tương bần, tương hột, tương | 味噌, 黄豆酱, 大酱, 黄酱 | ?gluten ?fish <soya-beans
chilli bean paste, doubanjiang, gochujang, {chili/chile} bean {paste/sauce}, ssamjang | gochujang | gochujang | tương ớt Hàn Quốc | 豆瓣酱, 郫县豆瓣, 郫县豆瓣酱, 韩式辣酱 | gluten ?sesame ?alcohol <soya-beans <chillies
black bean sauce, fermented black beans, douchi | salsa de judías negras | salsa de mongetes negres | tàu xì | 豆豉 | ?gluten ?sesame <soya-beans
fermented tofu, fermented bean curd | tofu fermentado | tofu fermentat | chao | 腐乳, 南乳 | ?alcohol ?gluten ?sesame <soya-beans
hoisin sauce, hoisin | salsa hoisin | salsa hoisin | tương đen | 海鲜酱, 甜面酱 | gluten ?sesame ?peanuts <soya-beans
teriyaki sauce, teriyaki, ponzu, tonkatsu sauce, mentsuyu | salsa teriyaki, teriyaki | salsa teriyaki | sốt teriyaki | 照烧酱, 照烧汁 | gluten ?alcohol ?sesame ?fish ?honey <soya-beans
oyster sauce | salsa de ostras | salsa d'ostres | dầu hào | 蚝油 | ?gluten ?soya ?fish <oysters
fish sauce, nam pla, nuoc mam, nuoc cham, colatura, garum, patis, anchovy {paste/essence/sauce}, gentleman's relish, shottsuru, ishiri, budu, prahok, padaek, pla ra | salsa de pescado | salsa de peix | nước mắm, mắm, mắm nêm, nước chấm | 鱼露 | ?shellfish <fish
shrimp paste, belacan, blachan, terasi, kapi, bagoong | pasta de gambas | pasta de gambes | mắm tôm, mắm ruốc, mắm tép | 虾酱 | ?fish <prawns
XO sauce, shacha sauce | salsa XO | salsa XO | sốt XO | XO酱, 沙茶酱 | shellfish ?fish ?pork ?soya ?gluten ?peanuts ?sesame
Worcestershire sauce, worcestershire, worcester sauce | salsa Worcestershire, salsa inglesa, salsa perrins | salsa Worcestershire, salsa anglesa | sốt Worcestershire | 伍斯特酱, 喼汁 | fish ?gluten ?soya
ketchup, catsup, tomato ketchup | kétchup, catsup, ketchup | quètxup | tương cà | 番茄酱, 番茄沙司 | ?celery <tomatoes
tomato sauce, marinara, marinara sauce, {pizza/pasta} sauce, sofrito, pomodoro, arrabbiata, napoletana sauce, recaito | tomate frito, salsa de tomate, sofrito, salsa napolitana, pisto, sanfaina, samfaina, fritada | tomàquet fregit, salsa de tomàquet, sofregit | sốt cà chua | 番茄意面酱 | dish ?celery ?milk <tomatoes
brown sauce, {barbecue/bbq/steak/hp} sauce | salsa barbacoa | salsa barbacoa | sốt BBQ | 烧烤酱 | ?gluten ?mustard ?soya ?fish ?celery ?honey ?sulphites <tomatoes
hot sauce, {picante/buffalo/enchilada/taco} sauce, tabasco, sriracha, {tabasco/sriracha/chilli/chili/chile/hot pepper/pepper/sweet chilli/sweet chili/chili garlic/piri piri/peri peri} sauce, sambal oelek, {habanero/chipotle/louisiana/green chile/red chile} sauce, chile de arbol sauce, nam prik, shatta, piri piri, peri peri, pili pili | salsa picante, tabasco, sriracha, salsa brava | salsa picant, tabasco | tương ớt | 辣椒酱, 辣酱, 剁椒, 甜辣酱 | ?sulphites <chillies
chilli oil, {chili/chile/chilli} {oil/crisp/paste}, sambal | aceite de chile | oli picant | sa tế, dầu ớt | 辣椒油, 红油, 老干妈, 油辣子 | ?anynuts ?sesame ?soya ?crustaceans ?fish <chillies
harissa, harissa paste, yuzu kosho, ajvar, biber salçası, {red pepper/calabrian chile} paste, {chipotle/achiote/aji amarillo} paste, adobo, adobo sauce | harissa, pasta de chile, carne de {ñora/pimiento choricero} | harissa | harissa | 哈里萨辣酱 | ?gluten <chillies
curry paste, {red/green/yellow/massaman/panang/tikka/korma/tandoori/laksa/tom yum} {/curry} paste, {rendang/madras/balti/rogan josh/vindaloo/jerk/thai} paste, massaman, panang | pasta de curry | pasta de curri | sốt cà ri | 咖喱酱, 咖喱块, 火锅底料 | ?shellfish ?fish ?anynuts ?mustard ?soya ?gluten ?milk ?sesame ?anymeat ?celery
mustard, dijon, {dijon/wholegrain/english/grainy} mustard, {creole/spicy brown/stone ground/whole grain/meaux} mustard, karashi, moutarde | mostaza, mostaza de Dijon, mostaza antigua, mostaza {a la antigua/en grano} | mostassa, mostassa de Dijon | mù tạt | 芥末, 芥末酱, 黄芥末 | mustard ?sulphites ?gluten
wasabi, wasabi paste | wasabi | wasabi | wasabi | 山葵, 青芥 | ?mustard ?soya ?milk
mayonnaise, mayo, horseradish {sauce/cream}, creamed horseradish, kewpie, salad cream, miracle whip | mayonesa, mahonesa, salsa rosa | maionesa, salsa rosa | sốt mayonnaise, mayonnaise, sốt trứng gà | 蛋黄酱, 沙拉酱, 美乃滋 | 0.95g/ml eggs ?mustard ?soya ?milk
aioli, alioli, rouille | alioli, ajoaceite | allioli | sốt aioli | 蒜泥蛋黄酱 | eggs ?mustard ?milk <garlic
tartare sauce, tartar sauce, remoulade, {thousand island/marie rose} {/sauce/dressing}, gribiche | salsa tártara | salsa tàrtara | sốt tartar | 塔塔酱, 千岛酱 | eggs ?mustard ?fish ?milk ?celery
Caesar dressing, caesar | salsa César | salsa Cèsar | sốt Caesar | 凯撒酱 | eggs fish milk ?mustard ?gluten ?soya
ranch dressing, ranch | salsa ranchera | salsa ranxera | sốt ranch | 牧场酱 | eggs milk ?mustard ?soya
vinaigrette, french dressing | vinagreta | vinagreta | dầu giấm | 油醋汁 | dish ?mustard ?sulphites ?honey ?nuts ?sesame ?soya
hollandaise, béarnaise, {hollandaise/béarnaise} sauce | salsa holandesa, salsa bearnesa | salsa holandesa | sốt hollandaise | 荷兰酱 | eggs milk ?sulphites ?mustard
béchamel, {white/cheese/béchamel/mornay/alfredo} sauce, roux, velouté | bechamel, besamel, salsa bechamel | beixamel | sốt béchamel | 白酱 | dish milk gluten ?eggs ?meat
gravy, gravy granules, jus | salsa de carne | suc de rostit | nước sốt thịt | 肉汁 | dish ?anymeat ?gluten ?soya ?milk ?celery
pesto, pesto sauce, pistou | pesto, salsa pesto | pesto | sốt pesto | 青酱 | milk nuts ?peanuts ?eggs <basil
romesco, romesco sauce, picada, muhammara, tarator | romesco, salsa romesco | romesco, salvitxada, salsa de calçots | sốt romesco | 罗梅斯科酱 | nuts ?gluten ?sulphites ?sesame
satay sauce, satay, saté, peanut sauce, gado gado | salsa satay, satay | salsa satay | sốt satay | 沙爹酱, 沙爹, 沙嗲 | ?soya ?gluten ?fish ?crustaceans ?nuts ?sesame <peanuts
mole, mole {sauce/paste/poblano}, pipián | mole, pipián | mole | sốt mole | 墨西哥莫莱酱 | anynuts sesame ?gluten ?anymeat ?soya
tahini, tahina, {sesame/tahini} paste | tahini, tahín, tahina | tahina, tahini | sốt mè, bơ mè | 芝麻酱, 麻酱 | 1g/ml ?peanuts <sesame-seeds
hummus, houmous, humous | hummus, humus, humus de garbanzos | hummus | hummus | 鹰嘴豆泥 | @dairy fresh sesame <chickpeas
baba ganoush, moutabal | baba ganoush | baba ganuix | baba ganoush | 茄泥酱 | @dairy fresh sesame ?milk <aubergines
tzatziki, raita | tzatziki | tzatziki | tzatziki | 酸奶黄瓜酱 | @dairy fresh <yoghurt <cucumbers
taramasalata | taramosalata | taramosalata | taramasalata | 鱼子泥沙拉 | @dairy fresh fish ?gluten ?eggs ?milk
guacamole | guacamole | guacamole | guacamole | 牛油果酱 | @dairy fresh ?milk <avocados
tapenade | tapenade, olivada | olivada, tapenade | tapenade | 橄榄酱 | fish ?nuts <olives
tomato salsa, salsa, pico de gallo, salsa roja | pico de gallo | pico de gallo | sốt salsa | 莎莎酱 | dish <tomatoes
salsa verde, chimichurri, chermoula, zhoug, gremolata | salsa verde, chimichurri, mojo | salsa verda | sốt xanh | 阿根廷青酱 | ?fish ?mustard ?gluten ?sulphites ?nuts
chutney, relish, piccalilli, branston, {cranberry/mint/plum} sauce, achar, {lime/mango} pickle, mostarda, chow chow, amba | chutney | chutney | chutney | 酸辣酱 | dish ?mustard ?sulphites ?gluten ?anynuts
yeast extract, marmite, vegemite | extracto de levadura | extracte de llevat | chiết xuất nấm men | 酵母酱 | gluten ?celery
liquid smoke | humo líquido | fum líquid | hương khói | 烟熏液 | ?soya
# @pantry pack dish ?anything
sauce, dressing, marinade, dip, glaze, paste, spread, condiments, coulis, reduction, emulsion, gastrique | salsa, aliño, adobo, aderezo, crema, marinada, majado | salsa, amaniment, crema | nước sốt, sốt, xốt | 酱, 酱汁, 酱料, 调味汁, 料汁, 卤水
filling, stuffing, topping, mix, mixture, leftovers, stuffed, filled, coated, marinated, glazed, dressed, breaded, battered, crumbed | relleno, rellena, rebozado, rebozada, empanado, adobado, adobada, marinado, aliñado, aliñada, mezcla, preparado, sobras | farcit, farcida, arrebossat, arrebossada, barreja, preparat, sobres de menjar | nhân, hỗn hợp | 馅, 馅料
`;
