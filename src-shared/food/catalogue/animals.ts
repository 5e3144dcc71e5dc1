export const animals = `
# @meat fresh weight cut anymeat
fillet, filet, loin, tenderloin, medallions, escalopes, cutlets, scaloppine | filete, lomo, solomillo, medallones, escalopines | filet, llom, llomillo | phi lê, thăn, nạc | 里脊, 肉排 | ?fish
chops | chuletas, chuletillas | costelletes, mitjanes | cốt lết | 大排
ribs, {spare/back/baby back} ribs, spareribs, rack | costillas, costillar | costelles, costella | sườn, sườn non | 排骨, 肋排, 小排
shoulder, leg, cannon, chump, scrag, jowl, feet, shank, shin, neck, rump, belly, saddle, haunch, knuckle, hock, butt, cheeks, joint | paletilla, pierna, jarrete, morcillo, falda, aguja, carrilleras, codillo, espaldilla | espatlla, cuixa, jarret, galtes, garró | bắp giò, chân giò, nạm, vai | 肘子, 蹄髈, 腱子
mince, {ground/minced} meat | carne picada, carne molida, picadillo | carn picada | thịt băm, thịt xay, thịt bằm | 肉末, 肉馅, 绞肉 | 0.95g/ml
bones, marrow, marrow bones, bone marrow, marrowbone, carcass | huesos, tuétano, espinazo, carcasa | ossos, moll de l'os, carcassa | xương, xương ống, tủy | 骨头, 筒骨, 棒骨 | ?fish
offal, liver, kidneys, heart, tongue, giblets, gizzards, lights, lungs, intestines, sweetbreads, sweet breads, brains, blood, tripe, trotters, chitterlings, caul | casquería, rabo, oreja, morro, careta, pata, patas, hígado, higaditos, riñones, lengua, mollejas, sesos, sangre, callos, manitas, criadillas, menudillos, asadura, mondongo | menuts, fetge, ronyons, llengua, pedrers, cervell, sang, tripa, capipota | lòng, gan, cật, tim, lưỡi, mề, tiết, huyết, dạ dày, bao tử, gân, móng giò | 内脏, 肝, 腰花, 肚, 大肠, 肥肠, 胗, 血, 蹄筋, 毛肚, 百叶
# @meat fresh weight cut
breast, thighs, wings, drumsticks, drumettes | pechuga, muslos, contramuslos, alitas, alas | pit, pits, ales, aletes, contracuixes | ức, đùi, cánh | 胸肉, 腿肉, 翅中, 翅根 | meat
steak | bistec, bife | bistec | bít tết | 牛排 | beef
# @meat fresh weight
chicken, hen, cockerel, capon, poussin, broiler, cornish hen | pollo, gallina, capón, picantón, pularda, carcasa de pollo, pollo de corral | pollastre, gallina, capó | gà, thịt gà | 鸡肉, 鸡, 整鸡, 土鸡, 乌鸡, 鸡爪, 凤爪 | 0.6g/ml <poultry
chicken breasts, chicken {fillets/cutlets/tenders}, chicken breast fillets | pechugas de pollo | pits de pollastre | ức gà | 鸡胸肉, 鸡胸 | 180g <chicken
chicken thighs, chicken thigh fillets | contramuslos de pollo | contracuixes de pollastre | má đùi gà | 鸡腿肉 | 120g <chicken
chicken legs, chicken drumsticks | muslos de pollo | cuixes de pollastre | đùi gà | 鸡腿 | 150g <chicken
chicken wings | alitas de pollo | aletes de pollastre | cánh gà | 鸡翅, 鸡翅中, 鸡中翅 | 90g <chicken
turkey | pavo, guajolote | gall dindi, indiot | gà tây | 火鸡 | <poultry
duck, magret, mallard | pato, magret | ànec, magret | vịt, ngan | 鸭, 鸭肉, 鸭腿 | <poultry
goose | ganso, oca | oca | ngỗng | 鹅 | <poultry
foie gras | foie, foie gras | foie | gan ngỗng | 鹅肝 | <poultry
game birds, quail, pheasant, partridge, grouse, pigeon, squab, guinea fowl, woodcock, ostrich, teal, wigeon, snipe, dove, emu, quails, poulet, guinea hen | codornices, faisán, perdiz, pichón, pintada, avestruz | guatlles, faisà, perdiu, colomí | chim cút, bồ câu, chim | 鹌鹑, 鸽子, 乳鸽 | <poultry
lamb, mutton, hogget | cordero, borrego, lechazo, ternasco, carnero | xai, be, anyell, corder | thịt cừu, cừu | 羊肉, 羊, 羊排, 羊腿, 羊蝎子 | meat
goat, kid goat, chevon | cabrito, chivo, cabra | cabrit, cabra | thịt dê, dê | 山羊肉 | meat
rabbit, hare | conejo, liebre | conill, llebre | thỏ | 兔肉, 兔 | meat
venison, deer, elk, moose, reindeer, kangaroo, horsemeat, game | venado, ciervo, corzo, caballo, potro | cérvol, cabirol, cavall, poltre | nai, ngựa, trâu | 鹿肉, 驴肉, 马肉 | meat
frogs' legs, frog, alligator, crocodile, turtle | ancas de rana | anques de granota | ếch, ba ba | 田鸡, 牛蛙, 甲鱼 | meat
beef, angus, chuck, flanken, prime rib, london broil, featherblade, brisket, silverside, topside, oxtail, ox, bison, wagyu, short ribs, {top/bottom/eye of} round, pot roast, osso buco, ossobuco | ternera, buey, vacuno, vaca, res, añojo, rabo de toro, ossobuco, redondo, babilla, tapilla, contra de ternera, llata, jarrete de ternera, carne de res | vedella, bou, vaca | thịt bò, bò, bắp bò, gầu | 牛肉, 牛, 牛腩, 牛腱, 牛尾, 肥牛, 牛柳 | beef
beef mince, {ground/minced} {beef/chuck/sirloin}, hamburger meat | carne picada de ternera | carn picada de vedella | thịt bò xay, bò băm | 牛肉末, 牛肉馅 | 0.95g/ml <beef
beef steak, beefsteak, sirloin, flank, ribeye, rib eye, t-bone, porterhouse, entrecôte, filet mignon, chateaubriand, bavette, onglet, picanha, tri tip, tournedos, {flank/skirt/hanger/strip/rump/flat iron} steak | entrecot, chuletón, churrasco, entraña | entrecot | thăn bò | 西冷, 肉眼, 菲力 | 250g <beef
veal, calf | ternera lechal | vedella de llet | thịt bê, bê | 小牛肉 | <beef
pork, pig, hog, berkshire pork, kurobuta, carnitas, picnic shoulder, suckling pig, boar, porchetta | cerdo, cochinillo, lechón, puerco, chancho, jabalí, secreto ibérico, presa ibérica, magro, lacón, cabeza de lomo, cabezada, abanico ibérico, pluma, pluma ibérica, costillas de cerdo | porc, garrí, senglar | thịt heo, thịt lợn, heo, lợn, bì, tai heo | 猪肉, 猪, 猪蹄, 猪脚, 梅花肉 | pork
pork mince, {ground/minced} pork | carne picada de cerdo | carn picada de porc | thịt heo xay, thịt lợn xay, giò sống | 猪肉末, 猪肉馅 | 0.95g/ml <pork
pork chops | chuletas de cerdo | costelles de porc | sườn cốt lết | 猪排 | 200g <pork
pork loin, pork {tenderloin/fillet} | lomo de cerdo, solomillo de cerdo, cinta de lomo | llom de porc, filet de porc | thăn heo, thăn lợn | 猪里脊 | <pork
pork belly, fatback, salt pork | panceta, tocino, papada | cansalada, ventresca de porc | ba chỉ, ba rọi, thịt ba chỉ, thịt ba rọi | 五花肉, 肥肉 | <pork
bacon, rashers, lardons, pancetta, guanciale, lardo, speck, {canadian/back/slab/streaky} bacon, ventrèche, tocino, bacon bits | beicon, bacon, bacón, tocineta | bacó, bacon | thịt xông khói, ba chỉ xông khói | 培根, 腊肉, 咸肉 | 25g <pork
ham, gammon | jamón cocido, jamón york, jamón de york, jamón dulce, york, jamón en dulce, paleta cocida | pernil dolç, pernil cuit | giăm bông, dăm bông | 火腿 | 25g <pork
cured ham, prosciutto, {parma/serrano/iberico/bayonne/black forest/smithfield} ham, tasso, prosciutto {crudo/cotto}, san daniele, jamón, coppa, capicola, culatello, prosciutto di parma | jamón, jamón serrano, jamón ibérico, lomo embuchado | pernil, pernil salat, pernil serrà | thịt heo muối | 生火腿, 金华火腿 | 15g <pork
lard, pork fat, crackling, pork rinds, scratchings, chicharrones | manteca de cerdo, manteca, chicharrones, torreznos, unto | llard, llardons, sagí | mỡ heo, mỡ lợn, mỡ, tóp mỡ | 猪油, 油渣, 大油, 板油, 荤油 | keeps 0.9g/ml <pork
suet, tallow, dripping | sebo | sèu | mỡ bò | 牛脂 | keeps beef ?pork ?meat ?gluten
duck fat, {goose/chicken} fat, schmaltz | grasa de pato | greix d'ànec | mỡ gà, mỡ vịt | 鸭油, 鸡油 | keeps <poultry
# @meat fresh weight ready
sausages, sausage meat, sausagemeat, bangers, chipolatas, bratwurst, kielbasa, andouille, boerewors, knackwurst, weisswurst, wurst, linguiça, luganega, cotechino, saveloy, {italian/breakfast/cumberland/toulouse/polish} sausages, salsiccia, longaniza, longganisa, butifarra, loukaniko, sujuk, brats, cervelat, mettwurst, bockwurst | salchichas, longaniza, butifarra, chistorra, salchichitas, botifarra, criollo, bratwurst | salsitxes, botifarra, llonganissa | xúc xích, lạp xưởng, dồi | 香肠, 腊肠, 肠 | 65g pork ?anymeat ?gluten ?sulphites ?milk ?soya ?mustard ?celery
chicken sausages, {turkey/lamb/duck} sausages, turkey {bacon/ham}, merguez | salchichas de {pollo/pavo}, fiambre de pavo | salsitxes de pollastre | xúc xích gà | 鸡肉肠 | meat ?anymeat ?gluten ?sulphites ?milk ?soya
hot dogs, frankfurters, wieners, bologna, luncheon meat, spam, cold cuts, charcuterie, deli meat | salchichas de Frankfurt, fiambre, embutido, chopped de cerdo | frankfurts, embotit | chả lụa, giò lụa, giò, chả, nem chua, thịt nguội | 火腿肠, 午餐肉, 热狗 | pork ?anymeat ?gluten ?milk ?soya ?mustard ?celery ?nuts ?fish
chorizo, nduja, sobrasada | chorizo, sobrasada, morcón | xoriço, sobrassada | xúc xích chorizo | 西班牙辣肠 | keeps pork ?milk ?soya ?sulphites
salami, salame, genoa salami, sopressata, landjäger, lap cheong, lap cheung, pepperoni, soppressata, saucisson, finocchiona | salchichón, salami, fuet | fuet, salami, secallona | salami | 萨拉米 | keeps pork ?beef ?milk ?mustard ?nuts ?alcohol
mortadella | mortadela | mortadel·la | mortadella | 意式肉肠 | pork ?nuts ?milk
black pudding, white pudding, blood {sausage/pudding}, boudin, head cheese, brawn, scrapple | morcilla, cabeza de jabalí, queso de {cabeza/cerdo/puerco} | botifarra negra, bull negre, bull blanc | dồi huyết, giò thủ, tiết canh | 血肠 | pork ?gluten ?milk ?nuts ?beef
haggis | haggis | haggis | haggis | 哈吉斯 | meat gluten ?beef ?pork
pâté, terrine, rillettes, liverwurst | paté | paté | pa tê, patê, pate | 肉酱, 肝酱 | anymeat ?milk ?eggs ?gluten ?nuts ?alcohol ?fish
corned beef, salt beef, pastrami, bresaola, jerky, biltong | cecina, pastrami | cecina | bò khô, khô bò | 牛肉干, 咸牛肉 | keeps ?soya ?gluten ?mustard ?celery <beef
pork floss, meat floss, rousong | carne deshilachada seca | carn esfilagarsada seca | chà bông, ruốc | 肉松 | keeps pork ?soya ?gluten ?fish ?crustaceans ?meat
char siu | char siu | char siu | xá xíu | 叉烧 | pork soya gluten ?honey ?sesame ?alcohol ?molluscs
scotch eggs | huevos escoceses | ous escocesos | trứng bọc thịt | 苏格兰蛋 | pork eggs gluten ?mustard ?milk
meatballs, faggots | albóndigas | mandonguilles | thịt viên, bò viên, mọc, xíu mại | 肉丸, 丸子, 狮子头 | dish anymeat ?gluten ?eggs ?milk ?soya ?nuts ?fish
burgers, hamburgers, patties | hamburguesas | hamburgueses | bánh burger, hamburger | 汉堡, 肉饼 | dish count ?anymeat ?gluten ?eggs ?milk ?soya ?sulphites ?sesame ?mustard
gelatine, gelatin, aspic, collagen | gelatina, grenetina | gelatina | gelatin | 明胶, 吉利丁 | @pantry keeps pack plain anymeat ?fish
isinglass | cola de pescado | cua de peix | keo bong bóng cá | 鱼胶 | @pantry keeps pack plain fish ?anymeat
rennet, cochineal, carmine | cuajo, cochinilla | quall | men dạ dày bê | 凝乳酶, 胭脂虫红 | @pantry keeps pack plain meat ?beef
# @meat fresh weight fish
fish, white fish, whitefish | pescado, pez, pescadito, morralla | peix | cá | 鱼, 鱼肉, 鱼柳, 鱼头
# @meat fresh weight <fish
salmon, gravlax, gravadlax, lox, arctic char, {sockeye/coho/chinook/king} salmon, sockeye, steelhead, nova | salmón | salmó | cá hồi | 三文鱼, 鲑鱼 | 140g
smoked salmon | salmón ahumado | salmó fumat | cá hồi xông khói | 烟熏三文鱼
tuna, albacore, yellowfin, ahi, skipjack | atún, bonito, bonito del norte, ventresca, mojama, melva | tonyina, bonítol | cá ngừ | 金枪鱼, 吞拿鱼
tinned tuna | atún en conserva | tonyina en conserva | cá ngừ đóng hộp | 金枪鱼罐头 | @pantry keeps pack tinned <tuna
cod, salt cod, bacalao, baccalà, scrod, stockfish, lingcod, codfish, cod cheeks, pouting, cusk | bacalao, bacalao desalado, skrei | bacallà | cá tuyết | 鳕鱼, 银鳕鱼 | 150g
haddock, finnan haddie, arbroath smokies, pollock, pollack, coley, whiting, ling, hoki | eglefino, abadejo, bacaladilla | eglefí, maire | cá minh thái | 黑线鳕, 明太鱼
hake | merluza, pescadilla, cogote de merluza, kokotxas, cocochas | lluç | cá tuyết than | 无须鳕
sea bass, seabass, bass, branzino, barramundi, grouper, {striped/black/stone} bass, stripers, chilean sea bass, hapuka, cobia, corvina | lubina, róbalo, mero, corvina | llobarro, mero, corball | cá vược, cá chẽm, cá mú | 鲈鱼, 石斑鱼, 石斑
sea bream, bream, snapper, dorade, porgy, mullet, gurnard, john dory, pomfret, rockfish, redfish, tilefish, pompano, wreckfish, wreck fish, orange roughy, croaker, flying fish, trevally, kingfish, wahoo, amberjack, sablefish, scorpion fish, rouget, loup de mer | dorada, besugo, pargo, salmonete, cabracho, huachinango, palometa, japuta, sargo, dentón, rosada, gallineta, congrio negro | orada, besuc, moll, molls, escórpora | cá tráp, cá hồng, cá chim, cá đối | 鲷鱼, 鲳鱼, 黄花鱼, 黄鱼, 带鱼
flatfish, sole, {dover/lemon} sole, plaice, flounder, halibut, turbot, megrim, dabs, sand dabs, brill, skate, fluke, {grey/gray/petrale/witch} sole, petrale | lenguado, gallo, acedía, rodaballo, platija, fletán, raya | llenguado, rèmol, turbot, rajada, palaia | cá bơn, cá đuối | 比目鱼, 龙利鱼, 多宝鱼
monkfish | rape | rap | cá chày | 鮟鱇鱼
swordfish, marlin, mahi mahi, shark, dogfish, huss, yellowtail, hamachi, bluefish, sturgeon | pez espada, emperador, cazón | peix espasa, emperador | cá kiếm, cá cờ | 剑鱼
trout, sea trout | trucha | truita de riu | cá hồi vân | 鳟鱼
mackerel | caballa, jurel, chicharro, verdel | verat, cavalla, sorell | cá thu, cá nục, cá bạc má | 鲭鱼, 鲅鱼, 秋刀鱼
sardines, pilchards, sprats, whitebait, smelt | sardinas, chanquetes | sardines, sonsos | cá mòi | 沙丁鱼, 银鱼
herring, kippers, rollmops, bloaters, shad, bombay duck | arenque | areng, arengada | cá trích | 鲱鱼
anchovies, boquerones, alici, ikan bilis | anchoas, boquerones | anxoves, seitons | cá cơm | 凤尾鱼, 鳀鱼 | @pantry keeps pack
freshwater fish, carp, catfish, tilapia, perch, pike, basa, zander, walleye | carpa, tilapia, perca, panga, lucio | carpa, perca | cá chép, cá trê, cá lóc, cá quả, cá rô, cá basa, cá diêu hồng, cá trắm | 鲤鱼, 草鱼, 鲫鱼, 鲶鱼, 罗非鱼, 黑鱼, 巴沙鱼, 鳜鱼
eel, unagi, conger, elvers | anguila, angulas, congrio | anguila, congre | lươn, cá chình | 鳗鱼, 鳗, 鳝鱼, 黄鳝, 泥鳅
roe, caviar, bottarga, tobiko, masago, ikura, mentaiko, fish eggs | huevas, caviar | caviar, ous de peix | trứng cá | 鱼子, 鱼籽, 鱼子酱
bonito flakes, bonito, katsuobushi, dashi, niboshi | katsuobushi, dashi | katsuobushi, dashi | cá bào, dashi | 柴鱼片, 木鱼花, 鲣鱼 | @pantry keeps pack ready ?soya
surimi, crab sticks, imitation crab, fish {balls/cakes}, fishcakes, kamaboko | surimi, palitos de cangrejo, gulas | surimi, bastonets de cranc | chả cá, cá viên, thanh cua | 蟹棒, 蟹柳, 鱼丸, 鱼饼 | ready ?shellfish ?gluten ?eggs ?soya ?milk ?pork
fish fingers, fish sticks | palitos de pescado, varitas de merluza | bastonets de peix | cá tẩm bột | 鱼条 | @frozen keeps pack ready gluten ?eggs ?milk ?mustard
# @meat fresh weight
prawns, shrimp, {king/tiger/dublin bay} prawns, {rock/tiger} shrimp, crevettes, gambas | gambas, langostinos, camarones, gambones, carabineros, quisquillas, colas de gamba, gambitas, gamba arrocera | gambes, llagostins | tôm, tép, tôm sú, tôm nõn | 虾, 虾仁, 大虾, 虾米, 虾皮, 海米, 基围虾, 明虾, 开洋 | 20g <crustaceans
crab, crabmeat, {lump/claw/backfin} {crab/crabmeat}, crab claws, {dungeness/spider/king/snow/cock} crab | cangrejo, centollo, nécoras, buey de mar, jaiba, txangurro, changurro, bocas de mar | cranc, cabra de mar, bou de mar | cua, ghẹ, cua đồng, gạch cua | 螃蟹, 蟹, 蟹黄, 大闸蟹 | <crustaceans
lobster | bogavante, langosta | llamàntol, llagosta | tôm hùm | 龙虾 | <crustaceans
langoustines, scampi, crayfish, crawfish, crawdads, krill, barnacles | cigalas, galeras, percebes | escamarlans, galeres, percebes | tôm càng, bề bề, tôm tít | 小龙虾, 皮皮虾 | <crustaceans
mussels, moules | mejillones | musclos, clòtxines | vẹm | 青口, 贻贝, 淡菜 | <molluscs
clams, {surf/manila/palourde} clams, palourdes, cockles, vongole, littlenecks, cherrystones, cherry stones, little necks, steamers, razor shells, quahogs, razor clams, geoduck | almejas, berberechos, chirlas, navajas, coquinas, almejitas, tellinas, conchas finas | cloïsses, escopinyes, navalles, tellerines, rossellones | nghêu, ngao, sò, hến, sò huyết | 蛤蜊, 蛤, 花甲, 蛏子, 蚬 | <molluscs
oysters, kumamotos, {rock/native/bluepoint} oysters | ostras, ostiones | ostres | hàu | 生蚝, 牡蛎, 蚝, 海蛎 | count <molluscs
scallops, {sea/bay/queen} scallops, conpoy | vieiras, zamburiñas | vieires, petxines de pelegrí | sò điệp | 扇贝, 干贝, 带子, 瑶柱 | <molluscs
squid, calamari, cuttlefish, squid ink | calamares, sepia, chipirones, choco, pota, puntillitas, jibia | calamars, sípia, sèpia, calamarsets | mực | 鱿鱼, 墨鱼, 乌贼, 花枝 | <molluscs
octopus | pulpo, pulpitos | pop, popets | bạch tuộc | 章鱼, 八爪鱼 | <molluscs
snails, escargots, whelks, winkles, periwinkles, conch, abalone, limpets | caracoles, bígaros, cañaíllas, lapas | cargols, caragols | ốc, bào ngư | 螺, 田螺, 螺蛳, 鲍鱼, 蜗牛 | <molluscs
sea urchin, uni, sea cucumber, jellyfish | erizo de mar, erizos, pepino de mar | garoines, eriçó de mar, espardenyes | nhum, cầu gai, hải sâm, sứa | 海胆, 海参, 海蜇 | meat ?shellfish ?fish
`;
