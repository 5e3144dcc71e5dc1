import type { FoodWords } from './words.ts';

export const en: FoodWords = {
  stem: (word) =>
    word
      .replace(/(lea|loa|hal|kni|cal)ves$/, '$1f')
      .replace(/(?<=..[^s])s$/, '')
      .replace(/(?<=.[^aeiou])(?:ie|y)$/, 'i')
      .replace(/(?<=..(?:ch|sh|ss|x|o))e$/, ''),
  inflect(word) {
    if (word.length < 3) return [];
    const roots = [
      word.replace(/e$/, ''),
      word.replace(/y$/, 'i'),
      word.replace(/(?<=[^aeiou][aeiou])[bdglmnprt]$/, '$&$&'),
    ];
    return [
      `${word}ly`,
      `${word}ing`,
      ...roots.flatMap((root) => [`${root}ed`, `${root}ing`, `un${root}ed`, `re${root}ed`, `de${root}ed`]),
    ];
  },
  namesLast: true,
  joints: 'and or with plus but nor without instead then',
  forms: {
    tinned: { words: 'tinned canned', name: 'tinned *' },
    frozen: { words: 'frozen', name: 'frozen *' },
    dried: { words: 'dried dehydrated', name: 'dried *' },
  },
  freeFrom: {
    gluten: 'gluten-free gf',
    milk: 'dairy-free non-dairy nondairy milk-free',
    eggs: 'egg-free eggless',
    nuts: 'nut-free',
    peanuts: 'peanut-free',
    alcohol: 'alcohol-free non-alcoholic nonalcoholic',
    meat: 'vegetarian veggie meat-free meatless',
    animals: 'vegan plant-based',
  },
  plain: `
    a an the of to for in into on onto at by from as if is are was were be been being am it its this that these those there here you your yours i me my we us our they them their
    not no none any all some more most less least about such like other others another each every per up off out over only very so too also both either neither than
    will would can could may might must should shall do does did done don doesn didn isn aren won cannot have has had get got make made go goes gone ll ve re m
    when where while which what who whom whose how why whether whatever whichever wherever because since although though unless until till once twice again already yet still just even
    above below under underneath between through across along around before after during beside behind inside outside within against among away down back apart aside together near next
    much many enough quite rather really pretty fairly almost nearly approx approximately around somewhat ever never always often sometimes usually otherwise anything something everything etc eg ie aka vs via yes ok okay please
    g gr gm gram gramme kg kilo kilogram mg ml millilitre milliliter cl dl l litre liter oz ounce lb lbs pound tsp tbsp tbs tbl tblsp tb teaspoon teaspoonful tablespoon tablespoonful dessertspoon dsp spoon spoonful
    c cup cupful pint pt quart qt gallon gal fl fluid cm centimetre centimeter mm millimetre inch foot x t s d n e f b v o w percent degree fahrenheit celsius abv proof no
    tin can jar bottle packet pkt pack package pkg bag box carton tub tube sachet envelope container canister pouch punnet basket tray sleeve case crate net bowl dish plate ladle ladleful shot jigger
    bunch bundle handful fistful pinch dash splash drop drizzle glug knob pat dollop smidgen touch hint grind twist squirt spritz sprinkle scattering dot
    piece slice sprig stalk stick strip sheet head ear leaf pod bulb bulbs clove cloves rib ribs wedge chunk cube block bar portion scoop glass mug pot spear slab log ball round ring disc disk coin moon baton matchstick ribbon
    sliver shard shaving segment section floret frond needle thread strand blade branch crown cluster lobe link square rectangle triangle diamond circle oval length width thickness diameter bit part
    stem root top tip end tail cap gill skin peel rind zest pith pulp flesh core seed pip pit stone kernel husk shell hull membrane vein string beard scale fin spine sinew gristle casing wrapper eye shoot tendril blossom flower petal bud
    juice juices liquid brine nectar puree purée extract essence concentrate powder granule crystal flake meal starch fat grain grainy curl nib solids residue scrap trimming peeling
    one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty hundred dozen half quarter third fourth fifth sixth eighth first second last few several couple pair single double triple
    large larger largest medium small smaller smallest big bigger little tiny lg lge md med sm xl extra thin thinner thick thicker fine finer coarse coarser rough light lighter heavy long longer short shorter wide narrow tall
    whole entire full size baby mini miniature petite jumbo giant colossal huge slender slim plump chunky flat deep shallow high low lower higher regular standard average normal ordinary generous scant level heap thumb finger bite
    fresh freshest ripe overripe underripe unripe raw cold warm lukewarm tepid hot cool soft hard firm dry wet moist damp plain sweet sweeter sour bitter tart tangy sharp salty savory savoury spicy spicier piquant mild milder strong lean fatty meaty rich
    tender tough crisp crispy crunchy crusty crumbly creamy smooth silky runny sticky juicy oily waxy floury starchy fluffy flaky leafy woody stale old young mature new live active fast quick rapid slow instant easy ready
    good better best great nice fine quality premium top decent cheap inexpensive expensive favourite favorite delicious tasty lovely beautiful perfect ideal real true proper authentic genuine traditional classic simple basic special fancy
    organic natural pure free range wild farm local seasonal sustainable responsibly heirloom heritage artisan artisanal commercial imported domestic homemade home house handmade readymade storebought store shop bought supermarket
    virgin refine distil distilled filter pasteurise pasteurize homogenised bleach bleached enrich fortify iodized iodised process cultured aromatic fragrant neutral flavour flavor flavourful flavorful flavourless flavorless scent edible culinary
    red green yellow white black brown golden gold dark darker pale purple pink blue grey gray silver amber ruby blond blonde rainbow bright clear cloudy colour color multicoloured multicolored
    wholegrain multigrain wholemeal stoneground skim skimmed semi nonfat lowfat lite reduced sodium calorie diet unsalted salted seedless skinless boneless rindless stemless headless streaky
    bone-in on-the-bone off-the-bone bones old-fashioned all-purpose multi-purpose corn-fed cornfed grass-fed line-caught hand-dived diver dived sun-ripened vine sugar-free no-salt no-sugar salt-free lactose-free pin-boned pin-bones
    italian french spanish greek english british irish scottish welsh cornish dutch german danish swedish norwegian swiss belgian portuguese polish hungarian russian turkish european mediterranean sicilian tuscan calabrian provençal
    mexican american canadian californian california florida jamaican caribbean cuban brazilian peruvian latin southern northern eastern western middle asian chinese cantonese sichuanese japanese korean thai vietnamese indian kashmiri
    persian iranian lebanese moroccan african israeli australian hawaiian atlantic pacific alaskan madagascar ceylon oriental kosher halal style type kind sort variety brand grade version
    chop mince dice grate shred crush melt soften beat beaten crumble squeeze toast cook precook overcook mash sift sieve halve tear torn drain rinse trim snip shave smash crack thaw defrost chill freeze refrigerate
    wash clean scrub wipe steam boil parboil simmer poach blanch scald whisk whip stir mix blend blitz pulse pound bruise cut ground mill roast bake broil grill griddle char sear sauté saute fry braise stew barbecue microwave heat reheat preheat
    smoke cure age ferment pickle preserve marinate macerate soak steep infuse brew dissolve dilute rehydrate reconstitute refresh wilt caramelise caramelize candied crystallise crystallize clarify render reduce thicken strain press
    julienne chiffonade spiralize spiralise zested score prick pierce slit split snap break broken separate divide pick pluck pull scrape shuck debone bone gut butterfly spatchcock flatten tie truss stuff roll wrap fold knead shape form
    remove discard reserve keep kept save leave left set put place add include exclude omit skip replace substitute sub swap combine incorporate bring brought take taken give given let allow stand sit rest
    serve garnish decorate finish dress season taste adjust need require want wish desire prefer choose chosen like love try find found look buy sell sold use work help recommend suggest mean call know known label mark read check ask
    grease line dust dredge coat brush baste glaze spread rub toss scatter pour fill cover seal dip dunk layer stack arrange spray mist dab blot squash thin loosen sweeten lighten moisten tighten bind stud spike tap shake weigh weight measure count
    pare devein destem stalked leaved fleshed skinned shelled boned husked unpeeled puff pop sprout hollow open close start begin continue stop turn flip test prepare prep follow describe instruct list attach contain depend vary change increase
    lengthwise lengthways crosswise crossways widthwise widthways horizontal vertical diagonal angle bias grain direction side centre center edge bottom base outer inner surface pattern cross criss
    optional option preferably preferable preference possible available unavailable necessary additional remaining spare excess total equal equivalent similar comparable alternative alternatively different various assorted assortment selection combination choice
    well loose tight gentle brief thorough complete partial slight bare careful neat fresh overly lengthy recent previous approximate exact moderate liberal general especially particularly naturally individually separately
    room temperature fridge refrigerator freezer oven stove hob pan skillet saucepan wok kettle casserole-dish mould mold ramekin board counter knife fork peeler grater microplane mandoline mandolin blender processor food-processor mixer
    mortar pestle grinder colander strainer scissors cleaver mallet rolling-pin pin cutter rack-of-the-oven wire-rack oven-rack cooling-rack roasting-rack hand paper towel cloth plastic wooden wood metal bamboo glass kitchen table vacuum
    minute min hour hr day night overnight week month year time ahead advance early late later morning summer winter spring autumn fall breakfast lunch dinner supper brunch
    see note tip recipe page step method instruction headnote introduction video photo picture link post online market grocer grocery deli delicatessen specialist specialty speciality supplier retailer stockist aisle butcher fishmonger health food
    amount quantity number volume ratio batch lot plenty person people kid child children adult guest way thing example reference result texture consistency sweetness acidity saltiness content purpose ingredient main course leftover
    mixture topping coating filling dressing rolls loaf wraps game port date stock bay chuck brittle sandwich poke ice butt matches heart joint rack crust shoulder-of-the-knife lighter fluke perch curds-form smelt crisps-up
    cream-the cream-together fish-out cake-tin cake-pan loaf-tin loaf-pan pie-dish pie-plate pie-pan tart-tin tart-pan muffin-tin muffin-pan pudding-basin pastry-brush pastry-cutter pastry-bag bread-knife butter-knife fish-slice
    cookie-sheet cookie-cutter biscuit-cutter meat-thermometer meat-mallet egg-whisk egg-cup walnut-size walnut-sized size-of-a-walnut egg-sized pea-sized resembles-breadcrumbs resembles-fine-breadcrumbs like-breadcrumbs like-fine-breadcrumbs
    ice-cream-scoop al-dente de di del della la le au allergy allergic intolerance intolerant severe
  `,
};
