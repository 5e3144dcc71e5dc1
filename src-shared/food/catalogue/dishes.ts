/** Meals as people name them. What is listed is what the name promises; the rest depends on the cook. */
export const dishes = `
# @other fresh count dish ?anything
soup, chowder, bisque, stew, casserole, hotpot | sopa, guiso, estofado, potaje, cocido, puchero | sopa, guisat, estofat, escudella | canh, bánh canh, súp, lẩu, cháo | 汤, 火锅, 粥, 羹 | @pantry keeps
salad, slaw | ensalada | amanida | gỏi, nộm, salad | 沙拉, 凉菜 | @produce
curry, tikka masala, biryani, vindaloo, dal, dhal, daal | curry de verduras | curri de verdures | cà ri | 咖喱
pie, tart, pasty, crumble, cobbler, strudel | empanada, empanadillas, tarta, pastel | pastís, coca, empanada, panada | bánh | 派, 馅饼, 饼 | @bakery
pudding, dessert, mousse, trifle, parfait | postre, pudin, mousse | postres, púding | chè, tráng miệng | 甜点, 布丁, 慕斯
sandwiches, toasties, panini, burritos, tacos, quesadillas, enchiladas | bocadillos, sándwiches, bocatas, burritos | entrepans, biquinis | bánh mì kẹp | 三明治
risotto, paella, pilaf, pilau, fried rice, stir-fry | risotto, paella, fideuá | risotto, paella, fideuà | cơm chiên, cơm rang | 炒饭
sushi, sashimi, ceviche, poke | sushi, ceviche | sushi | sushi | 寿司, 刺身
takeaway, takeout, ready meal | comida para llevar | menjar per emportar | đồ ăn mang về | 外卖
spring rolls, {egg/summer/california/salad} rolls, samosas, fritters, nuggets, falafel | rollitos de primavera, falafel | rotllets de primavera, falàfel | chả giò, nem, nem rán, gỏi cuốn | 春卷 | @frozen keeps
dumplings, gyoza, wontons, potstickers, dim sum, pierogi | gyozas | gyozes | sủi cảo, há cảo, hoành thánh | 饺子, 水饺, 馄饨, 云吞, 烧卖, 汤圆 | @frozen keeps gluten
pizza, calzone | pizza | pizza | pizza | 披萨, 比萨 | @frozen keeps gluten milk
lasagne, lasagna, cannelloni, moussaka, macaroni cheese, mac and cheese | lasaña, canelones, musaca | lasanya, canelons | lasagna | 千层面 | gluten milk
croquettes | croquetas | croquetes | bánh croquette | 可乐饼 | @frozen keeps gluten milk eggs
omelette, omelet, frittata, shakshuka, soufflé | tortilla, tortilla de patatas, revuelto | truita, truita de patates, remenat | ốp la, ốp lết | 蛋饼, 蛋卷 | eggs
quiche | quiche | quiche | bánh quiche | 法式咸派 | eggs milk gluten
carbonara | carbonara | carbonara | carbonara | 培根蛋酱 | eggs milk pork
bolognese, ragù, chilli con carne, chili con carne, meatloaf, {cottage/shepherd} pie, goulash, kebabs, shawarma, schnitzel, kofta | boloñesa, ragú, fabada, kebab, milanesa | bolonyesa, fricandó | phở, bún bò, bún chả | 红烧肉, 回锅肉 | anymeat
korma, pasanda, bakewell, waldorf salad, nut roast | ajoblanco, ajo blanco, pepitoria | menjar blanc | cà ri korma | 五仁 | nuts
pad thai, kung pao | pad thai | pad thai | pad thai | 宫保, 宫保鸡丁 | peanuts
coleslaw, potato salad | ensaladilla, ensaladilla rusa | ensalada russa | salad Nga | 土豆沙拉 | eggs
gazpacho, salmorejo, panzanella, tabbouleh | gazpacho, salmorejo, migas, torrijas | gaspatxo | gazpacho | 西班牙冷汤 | gluten
cheesecake, tiramisu, brownies, profiteroles, éclairs | tarta de queso, tiramisú, brownie | pastís de formatge, tiramisú | bánh phô mai, tiramisu | 芝士蛋糕, 提拉米苏, 布朗尼, 泡芙 | @bakery milk eggs gluten
smoothie, milkshake | batido | batut | sinh tố | 奶昔 | @drinks
baby food, baby formula, infant formula | potitos, papilla, leche de fórmula | potets, farinetes | bột ăn dặm, sữa công thức | 婴儿食品, 婴儿奶粉 | @care keeps pack
`;
