export const drinks = `
# @drinks volume
water, {tap/ice/iced/boiling/pasta/cooking} water, pasta cooking water | agua, agua del grifo | aigua | nước, nước lọc, nước sôi | 水, 清水, 开水, 温水, 冷水, 热水, 凉水, 冰水 | never
bottled water, {mineral/sparkling/soda/fizzy/spring/carbonated} water, club soda, seltzer | agua mineral, agua con gas, sifón | aigua mineral, aigua amb gas | nước khoáng, nước suối | 矿泉水, 苏打水, 气泡水
fruit juice, juice | zumo, jugo | suc | nước ép, nước trái cây | 果汁 | fresh ready
orange juice, juice of {/an/one/half an} orange | zumo de naranja, jugo de naranja | suc de taronja | nước cam | 橙汁 | fresh <oranges
apple juice | zumo de manzana, jugo de manzana | suc de poma | nước táo | 苹果汁 | fresh <apples
lemon juice, juice of {/a/one/half a} lemon | zumo de limón, jugo de limón | suc de llimona | nước cốt chanh vàng | 柠檬汁 | @produce fresh <lemons
lime juice, juice of {/a/one/half a} lime | zumo de lima, jugo de lima | suc de llima | nước cốt chanh, nước chanh | 青柠汁 | @produce fresh <limes
soft drinks, soda, cola, coke, coca-cola, pepsi, lemonade, limeade, dr pepper, tonic, tonic water, ginger {ale/beer}, root beer, sprite, kombucha, 7up, fanta, mountain dew, cream soda, bitter lemon, sarsaparilla, energy drinks, gatorade | refrescos, gaseosa, limonada, tónica, coca-cola | refrescos, gasosa, llimonada, tònica, coca-cola | nước ngọt, coca | 汽水, 可乐, 雪碧, 饮料 | ready
horchata | horchata | orxata | horchata | 欧洽塔 | ready ?nuts ?milk
# @drinks pack
coffee, espresso, coffee beans, nescafé, {instant/cold brew} espresso, decaf, cold brew | café | cafè | cà phê | 咖啡
tea, teabags, {green/black/herbal} tea, earl grey, matcha, rooibos, chamomile, camomile, oolong, lapsang {/souchong}, assam, darjeeling, sencha, genmaicha, hojicha, pu-erh, lady grey, english breakfast tea, yerba mate, tisane | té, infusión, manzanilla, poleo | te, infusió, camamilla | trà, trà xanh, chè xanh | 茶, 茶叶, 绿茶, 红茶, 抹茶, 抹茶粉
drinking chocolate, hot chocolate, nesquik | cacao soluble, colacao, cola cao, nesquik | cacau soluble, colacao | bột sô cô la | 热巧克力 | ready ?milk ?soya ?gluten ?nuts <cocoa
# @drinks pack <alcohol
wine, rosé wine | vino, mosto, vino {rancio/dulce/de cocina/rosado} | vi | rượu vang, vang | 葡萄酒 | sulphites <grapes
red wine, barolo, barbera, sangiovese, tempranillo, grenache, côtes du rhône, lambrusco, merlot, cabernet {/sauvignon}, pinot noir, shiraz, syrah, rioja, chianti, burgundy, bordeaux, malbec, zinfandel, claret, beaujolais | vino tinto, rioja | vi negre | vang đỏ, rượu vang đỏ | 红酒, 红葡萄酒 | <wine
white wine, chenin blanc, viognier, soave, albariño, sancerre, vinho verde, moscato, chardonnay, sauvignon blanc, riesling, pinot {grigio/gris}, gewürztraminer, muscadet, chablis, sauternes | vino blanco, albariño, txakoli | vi blanc | vang trắng, rượu vang trắng | 白葡萄酒 | <wine
sparkling wine, champagne, prosecco, cava | cava, champán | cava, xampany | sâm banh | 香槟, 起泡酒 | <wine
sherry, port, marsala, madeira, vermouth, amontillado, oloroso, fino, pedro ximénez, muscat, vin santo, lillet, {ruby/tawny} port, manzanilla sherry, px, dubonnet, noilly prat, cocchi, punt e mes, banyuls, pineau | jerez, oporto, vermut, moscatel, vino de jerez, oloroso, pedro ximénez | xerès, vi ranci, moscatell, mistela, vermut | rượu sherry | 雪利酒, 波特酒 | <wine
beer, ale, lager, stout, porter, guinness, pilsner, ipa, hefeweizen, witbier, saison, bock, lambic, wheat beer, pale ale | cerveza | cervesa | bia | 啤酒 | <barley
cider, perry | sidra | sidra | rượu táo | 苹果酒 | sulphites <apples
rice wine, sake, mirin, soju, shochu, hon mirin, aji mirin, makgeolli | vino de arroz, sake, mirin | vi d'arròs, sake, mirin | rượu gạo, rượu trắng, rượu nếp | 米酒, 清酒, 味醂, 味淋, 酒酿, 醪糟 | <rice
Shaoxing wine, {shaoxing/shaohsing} {/rice} {/wine}, cooking wine | vino Shaoxing | vi Shaoxing | rượu Thiệu Hưng, rượu mai quế lộ | 料酒, 黄酒, 绍兴酒, 花雕, 花雕酒 | ?gluten
brandy, cognac, armagnac, calvados, kirsch, grappa, pisco, applejack, eau de vie, marc, poire williams, framboise, slivovitz, metaxa, kirschwasser, apple brandy | brandy, coñac, aguardiente, orujo | conyac, brandi, aiguardent | rượu brandy | 白兰地
rum, cachaça, rhum, bacardi, myers, arrack | ron | rom | rượu rum | 朗姆酒
whisky, whiskey, bourbon, scotch, {rye/irish/scotch} {whiskey/whisky}, jack daniel | whisky, güisqui | whisky | rượu whisky | 威士忌
vodka, gin, tequila, mezcal, aquavit, schnapps | vodka, ginebra, tequila, mezcal | vodka, ginebra, tequila | vodka | 伏特加, 白酒, 金酒, 高度白酒
orange liqueur, cointreau, grand marnier, triple sec, curaçao, limoncello | licor de naranja, cointreau | licor de taronja, cointreau | rượu cam | 橙酒, 君度 | <citrus-fruit
pastis, pernod, ricard, ouzo, absinthe, sambuca, anisette, raki, arak | anís, anisete | anís | rượu hồi | 茴香酒
amaretto, frangelico, nocino, disaronno, crème de noyaux | amaretto | amaretto, ratafia | rượu hạnh nhân | 杏仁酒 | nuts
cream liqueur, baileys, irish cream, advocaat | crema de whisky, baileys | baileys | rượu sữa | 百利甜 | ready milk ?eggs ?nuts
liqueur, southern comfort, st germain, galliano, fernet, cynar, midori, malibu, tia maria, sloe gin, falernum, peychaud, bitters, angostura, campari, aperol, kahlúa, chambord, cassis, crème de {cassis/menthe/cacao}, chartreuse, drambuie, benedictine, maraschino, amaro, pimm | licor, pacharán, ratafía, licor de hierbas, curasao | licor | rượu mùi | 利口酒 | ready ?nuts ?milk ?eggs ?honey
`;
