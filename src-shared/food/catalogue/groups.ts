/** What people name when they say what they must avoid. */
export const groups = `
# @pantry
gluten, coeliac, celiac, coeliac disease, celiac disease | gluten, celiaquía, celíaco, celíaca | gluten, celiaquia, celíac | gluten | 麸质 | gluten
lactose, dairy, dairy products, casein, caseinate, whey, milk protein, milk solids | lactosa, lácteos, caseína, suero de leche | lactosa, làctics, caseïna, xerigot | lactose, đạm sữa | 乳糖, 乳制品, 奶制品, 乳清, 酪蛋白 | milk
sulphites, sulfites, sulphur dioxide, metabisulphite | sulfitos | sulfits | sulfit | 亚硫酸盐, 亚硫酸 | sulphites
lupin, lupini, lupini beans, lupin flour, lupine | altramuces, chochos | tramussos, tramús | đậu lupin | 羽扇豆 | lupin <pulses
pulses, legumes | legumbres | llegums | các loại đậu, đậu, đỗ | 豆类, 豆子 | ?soya ?peanuts ?lupin
alcohol, liquor, spirits, booze | alcohol | alcohol | rượu, cồn | 酒, 酒精 | @drinks alcohol
# @produce fresh weight
fruit, mixed fruit, fruit salad | fruta, macedonia, frutas del tiempo | fruita | trái cây, hoa quả | 水果 | ready
vegetables, veg, veggies, {mixed/root/green} vegetables, crudités, mirepoix | verduras, hortalizas, menestra | verdures, hortalisses | rau, rau củ | 蔬菜, 时蔬 | ready ?celery
citrus fruit, citrus | cítricos | cítrics | họ cam quýt | 柑橘类
stone fruit | fruta de hueso | fruita de pinyol | quả có hột cứng | 核果
nightshades | solanáceas | solanàcies | họ cà | 茄科
alliums | aliáceas | al·liàcies | họ hành | 葱属
# @meat fresh weight
meat | carne | carn | thịt | 肉, 肉类, 瘦肉 | cut anymeat
red meat | carne roja | carn vermella | thịt đỏ | 红肉 | anymeat
poultry, fowl | aves, ave de corral | aviram | gia cầm | 禽肉, 家禽 | ready meat
seafood, fruits de mer, frutti di mare | pescado y marisco, frutos del mar, frutos de mar | peix i marisc, fruits de mar | hải sản | 海鲜, 海产 | fish shellfish
shellfish | marisco | marisc | hải sản có vỏ | 贝壳类 | shellfish
crustaceans | crustáceos | crustacis | giáp xác | 甲壳类 | crustaceans
molluscs, mollusks | moluscos | mol·luscs | nhuyễn thể | 软体动物, 贝类 | molluscs
# @other goods never ?anything
pollen, hay fever, dust mites, house dust, cats, dogs, pet hair, animal hair, {bee/wasp/insect} stings, bees, wasps, latex, nickel, mould, mold | polen, ácaros, gatos, perros, abejas, avispas, látex, níquel | pol·len, àcars, gats, gossos, abelles, vespes, làtex, níquel | phấn hoa, mạt bụi, lông mèo, lông chó | 花粉, 尘螨, 猫毛, 狗毛, 乳胶
antibiotics, penicillin, amoxicillin | antibióticos, penicilina, amoxicilina | antibiòtics, penicil·lina | kháng sinh, penicillin | 抗生素, 青霉素, 头孢 | @care pack
`;
