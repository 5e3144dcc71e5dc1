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
  describes:
    /(?:(?<!e)ed|less|free|\b(?:fresh|frozen|ripe|sweet|hot|cold|red|green|white|small|large|cups?))$/i,
  example: /\b(?:such as|preferably|ideally|like|e\.g\.|(?:I|we) (?:use|like|prefer|recommend)d?) /,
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
    a an the of to for in into on onto at by from as if is are was were be been being am it its this that
    these those there here you your yours i me my we us our they them their not no none any all some more
    most less least about such like other others another each every per up off out over only very so too
    also both either neither than will would can could may might must should shall do does did done don
    doesn didn isn aren won cannot have has had get got make made go goes gone ll ve re m when where while
    which what who whom whose how why whether whatever whichever wherever because since although though
    unless until till once twice again already yet still just even above below under underneath between
    through across along around before after during beside behind inside outside within against among away
    down back apart aside together near next much many enough quite rather really pretty fairly almost
    nearly approx approximately somewhat ever never always often sometimes usually otherwise anything
    something everything etc eg ie aka vs via yes ok okay please g gr gm gram gramme kg kilo kilogram mg ml
    millilitre milliliter cl dl l litre liter oz ounce lb lbs pound tsp tbsp tbs tbl tblsp tb teaspoon
    teaspoonful tablespoon tablespoonful dessertspoon dsp spoon spoonful c cup cupful pint pt quart qt
    gallon gal fl fluid cm centimetre centimeter mm millimetre inch foot x t s d n e f b v o w percent
    degree fahrenheit celsius abv proof tin jar bottle packet pkt pack package pkg bag box carton tub tube
    sachet envelope container canister pouch punnet basket tray sleeve case crate net bowl dish plate ladle
    ladleful shot jigger bunch bundle handful fistful pinch dash splash drop drizzle glug knob pat dollop
    smidgen touch hint grind twist squirt spritz sprinkle scattering dot piece slice sprig stalk stick strip
    sheet head ear leaf pod bulb bulbs clove cloves rib ribs wedge chunk cube block bar portion scoop glass
    mug pot spear slab log ball round ring disc disk coin moon baton matchstick ribbon sliver shard shaving
    segment section floret frond needle thread strand blade branch crown cluster lobe link square rectangle
    triangle diamond circle oval length width thickness diameter bit part stem root top tip end tail cap
    gill skin peel rind zest pith pulp flesh core seed pip pit stone kernel husk shell hull membrane vein
    string beard scale fin spine sinew gristle casing wrapper eye shoot tendril blossom flower petal bud
    juice juices liquid brine nectar puree purée extract essence concentrate powder granule crystal flake
    meal starch fat grain grainy curl nib solids residue scrap trimming peeling one two three four five six
    seven eight nine ten eleven twelve fifteen twenty thirty forty fifty hundred dozen half quarter third
    fourth fifth sixth eighth first second last few several couple pair single double triple large larger
    largest medium small smaller smallest big bigger little tiny lg lge md med sm xl extra thin thinner
    thick thicker fine finer coarse coarser rough light lighter heavy long longer short shorter wide narrow
    tall whole entire full size baby mini miniature petite jumbo giant colossal huge slender slim plump
    chunky flat deep shallow high low lower higher regular standard average normal ordinary generous scant
    level heap thumb finger bite fresh freshest ripe overripe underripe unripe raw cold warm lukewarm tepid
    hot cool soft hard firm dry wet moist damp plain sweet sweeter sour bitter tart tangy sharp salty savory
    savoury spicy spicier piquant mild milder strong lean fatty meaty rich tender tough crisp crispy crunchy
    crusty crumbly creamy smooth silky runny sticky juicy oily waxy floury starchy fluffy flaky leafy woody
    stale old young mature new live active fast quick rapid slow instant easy ready good better best great
    nice quality premium decent cheap inexpensive expensive favourite favorite delicious tasty lovely
    beautiful perfect ideal real true proper authentic genuine traditional classic simple basic special
    fancy organic natural pure free range wild farm local seasonal sustainable responsibly heirloom heritage
    artisan artisanal commercial imported domestic homemade home house handmade readymade storebought store
    shop bought supermarket virgin refine distil distilled filter pasteurise pasteurize homogenised bleach
    bleached enrich fortify iodized iodised process cultured aromatic fragrant neutral flavour flavor
    flavourful flavorful flavourless flavorless scent edible culinary red green yellow white black brown
    golden gold dark darker pale purple pink blue grey gray silver amber ruby blond blonde rainbow bright
    clear cloudy colour color multicoloured multicolored wholegrain multigrain wholemeal stoneground skim
    skimmed semi nonfat lowfat lite reduced sodium calorie diet unsalted salted seedless skinless boneless
    rindless stemless headless streaky bone-in on-the-bone off-the-bone bones old-fashioned all-purpose
    multi-purpose corn-fed cornfed grass-fed line-caught hand-dived diver dived sun-ripened vine sugar-free
    no-salt no-sugar salt-free lactose-free pin-boned pin-bones italian french spanish greek english british
    irish scottish welsh cornish dutch german danish swedish norwegian swiss belgian portuguese polish
    hungarian russian turkish european mediterranean sicilian tuscan calabrian provençal mexican american
    canadian californian california florida jamaican caribbean cuban brazilian peruvian latin southern
    northern eastern western middle asian chinese cantonese sichuanese japanese korean thai vietnamese
    indian kashmiri persian iranian lebanese moroccan african israeli australian hawaiian atlantic pacific
    alaskan madagascar ceylon oriental kosher halal style type kind sort variety brand grade version chop
    mince dice grate shred crush melt soften beat beaten crumble squeeze toast cook precook overcook mash
    sift sieve halve tear torn drain rinse trim snip shave smash crack thaw defrost chill freeze refrigerate
    wash clean scrub wipe steam boil parboil simmer poach blanch scald whisk whip stir mix blend blitz pulse
    bruise cut ground mill roast bake broil grill griddle char sear sauté saute fry braise stew barbecue
    microwave heat reheat preheat smoke cure age ferment pickle preserve marinate macerate soak steep infuse
    brew dissolve dilute rehydrate reconstitute refresh wilt caramelise caramelize candied crystallise
    crystallize clarify render reduce thicken strain press julienne chiffonade spiralize spiralise zested
    score prick pierce slit split snap break broken separate divide pick pluck pull scrape shuck debone bone
    gut butterfly spatchcock flatten tie truss stuff roll wrap fold knead shape form remove discard reserve
    keep kept save leave left set put place add include exclude omit skip replace substitute sub swap
    combine incorporate bring brought take taken give given let allow stand sit rest serve garnish decorate
    finish dress season taste adjust need require want wish desire prefer choose chosen love try find found
    look buy sell sold use work help recommend suggest mean call know known label mark read check ask grease
    line dust dredge coat brush baste glaze spread rub toss scatter pour fill cover seal dip dunk layer
    stack arrange spray mist dab blot squash loosen sweeten lighten moisten tighten bind stud spike tap
    shake weigh weight measure count pare devein destem stalked leaved fleshed skinned shelled boned husked
    unpeeled pop sprout hollow open close start begin continue stop turn flip test prepare prep follow
    describe instruct list attach contain depend vary change increase lengthwise lengthways crosswise
    crossways widthwise widthways horizontal vertical diagonal angle bias direction side centre center edge
    bottom base outer inner surface pattern cross criss optional option preferably preferable preference
    possible available unavailable necessary additional remaining spare excess total equal equivalent
    similar comparable alternative alternatively different various assorted assortment selection combination
    choice well loose tight gentle brief thorough complete partial slight bare careful neat overly lengthy
    recent previous approximate exact moderate liberal general especially particularly naturally
    individually separately room temperature fridge refrigerator freezer oven stove hob pan skillet saucepan
    wok kettle mould mold ramekin board counter knife fork peeler grater microplane mandoline mandolin
    blender processor food-processor mixer mortar pestle grinder colander strainer scissors cleaver mallet
    rolling-pin pin cutter wire-rack oven-rack cooling-rack roasting-rack hand paper towel cloth plastic
    wooden wood metal bamboo kitchen table vacuum minute min hour hr day night overnight week month year
    time ahead advance early late later morning summer winter spring autumn fall breakfast lunch dinner
    supper brunch see note recipe page step method instruction headnote introduction video photo picture
    post online market grocer grocery deli delicatessen specialist specialty speciality supplier retailer
    stockist aisle butcher fishmonger health food amount quantity number volume ratio batch lot plenty
    person people kid child children adult guest way thing example reference result texture consistency
    sweetness acidity saltiness content purpose ingredient main course leftover mixture topping coating
    filling dressing rolls loaf wraps game port date stock bay chuck brittle sandwich poke ice butt matches
    heart joint rack crust fluke perch smelt cream-the cream-together fish-out cake-tin cake-pan loaf-tin
    loaf-pan pie-dish pie-plate pie-pan tart-tin tart-pan muffin-tin muffin-pan pudding-basin pastry-brush
    pastry-cutter pastry-bag bread-knife butter-knife fish-slice cookie-sheet cookie-cutter biscuit-cutter
    meat-thermometer meat-mallet egg-whisk egg-cup walnut-size walnut-sized size-of-a-walnut egg-sized
    pea-sized resembles-breadcrumbs resembles-fine-breadcrumbs like-breadcrumbs like-fine-breadcrumbs
    ice-cream-scoop al-dente de di del della la le au allergy allergic intolerance intolerant severe puffed unwaxed sunny ancient stars peppermill blackening
    waxed pre bittersweet semisweet caster castor superfine granulated confectioners desiccated evaporated
    curly globe self rising raising rise filleted scaled slurry solidify liquefy purge fluff collect release
    push oiling oiled kosher-or-sea sea-or-kosher sea-or-table sea-or-rock or-sea fruity nutty-tasting
    peppery earthy floral grassy smoky smokey herby zesty syrupy sugary watery mushy squishy soggy chewy
    springy spongy gooey dense airy sturdy stiff limp supple pliable malleable spreadable pourable bony
    fleshy pithy seedy stringy fibrous gritty sandy dirty muddy mealy lumpy powdery pulpy frothy foamy
    bubbly fizzy sparkling glossy shiny dull translucent transparent opaque vibrant vivid intense delicate
    subtle robust bold pungent fiery hotter hottest mildest stronger softer firmer harder colder warmer
    cooler drier riper ripest fresher thinnest thickest finest longest shortest widest biggest highest
    lowest lightest darkest greenest sweetest nicest cheaper cheapest easier easiest simpler quicker faster
    richer leaner fattier creamier smoother crispier crunchier tastier healthier attractive affordable
    acceptable suitable appropriate convenient essential important crucial key vital useful helpful handy
    fine-grain excellent wonderful fantastic fabulous amazing brilliant superb terrific awesome gorgeous
    favored favoured popular famous common uncommon rare unusual familiar typical usual individual identical
    uniform irregular uneven random rustic elegant decorative festive fun colourful colorful healthy
    unhealthy safe unsafe harmful toxic sterile sterilise sterilize dirt grit sand soil debris impurity
    blemish blemished spot spotted speckle mottled stripe striped damage spoil rotten bad wrong right
    correct triangular tubular rectangular circular cylindrical spherical conical pointed pointy curved
    curvy straight crooked bent twisted ridged ribbed crinkle frilly ruffled wavy flattish largish smallish
    thickish thinnish biggish ish oblong elongated squat stubby bulbous hefty bulky massive enormous
    sizeable sizable ample modest mere skimpy eating chipping dessert-apple salad-size stewing boiling
    running standing drinking sipping dipping finishing rolling working serving cracking tasting sautéing
    sautéed sauteed pureed puréed crushed roasted rotisserie applewood hickory-smoked mesquite oak
    oak-smoked cherrywood wood-fired fire flame stone-ground hand-cut steel air sun kiln barrel cask cave
    cellar country farmhouse cottage-style garden field orchard hothouse greenhouse hydroponic backyard
    homegrown homestyle family restaurant bakery pantry cupboard larder shelf countertop worktop bench sink
    faucet window windowsill grow grew grown raise rear breed bred feed fed catch caught harvest gather
    forage hunt fish-counter produce product manufacture manufacturer maker make-ahead producer grower
    farmer vendor seller source supply import export ship deliver order purchase pay cost price budget sale
    bargain bulk wholesale retail mail website internet web amazon gmo non un semi-dried ultra super xtra
    mega micro multi mid medium-size anti all-natural additive preservative artificial synthetic
    imitation-flavour certified approved graded aa select prime vintage brut sec demi doux blanco reposado
    añejo anejo overproof strength titanium platinum bronze north south east west northeast northwest
    southeast southwest central upper midwest coast coastal island tropical exotic mountain valley river
    lake gulf ocean-caught region regional area city town village state states county nation national
    international foreign native ethnic world global uk usa america britain england scotland ireland europe
    asia africa australia canada france italy spain mexico china japan india thailand greece maine louisiana
    texas carolina georgia virginia vermont wisconsin oregon washington michigan kentucky tennessee memphis
    maryland jersey york boston chicago orleans cajun-style creole tex-mex southwestern oaxacan yucatan
    shanghai beijing hunan taiwanese okinawan filipino indonesian malaysian burmese sri lankan bengali
    punjabi goan kerala pakistani afghan syrian egyptian ethiopian tunisian armenian georgian bulgarian
    austrian bavarian scandinavian nordic icelandic finnish basque catalan andalusian neapolitan roman
    venetian ligurian sardinian parisian breton normandy alsace tahitian saigon tellicherry himalayan celtic
    hebridean yorkshire devon kent anglesey modena puglia argentine argentinian chilean colombian haitian
    zealand hass fuerte jonagold jonathan mcintosh macintosh cortland empire pippin russet-apple rome
    winesap gravenstein jazz envy mutsu crispin idared macoun spy bosc bartlett anjou comice seckel concorde
    conference williams rocha bing rainier montmorency concord muscatel thompson alphonso ataulfo cara fuyu
    hachiya deglet noor smyrna calimyrna kadota mission victoria santa rosa blenheim desiree désirée
    charlotte anya ratte nicola estima wilja marfona romano rooster kennebec yukon idaho bliss
    creamer-potato garnet jewel beauregard hannah brandywine campari sungold marzano roma beefsteak-tomato
    chantenay nantes chioggia detroit bibb lollo rosso biondo batavia oakleaf cobs cob choke genovese opal
    sprouting tenderstem dinosaur lacinato drumhead bird-eye finger-length cerignola picholine nyons gaeta
    niçoise nicoise manzanilla arbequina gordal halkidiki nonpareil nonpareille borlotti cannellini pinto
    marrowfat puy castelluccio jasmine calrose koshihikari baldo calasparra vialone nano valencia texmati
    converted elbow rigate angel nests spiral tubes bow-tie clover wildflower manuka acacia heather
    orange-blossom tupelo aleppo urfa marash espelette ancho-style malabar morton maldon lawry hellmann
    heinz duke goya kraft nestle nestlé knorr campbell swanson domino lyle tate arthur bob pillsbury
    gold-medal quaker hershey ghirardelli valrhona callebaut guittard lindt scharffen berger cadbury plugrá
    plugra kerrygold lurpak president fage bragg kikkoman lee kum kee huy fong mae ploy squid-brand boat
    frank redhot cholula tapatio valentina colman maille poupon lea perrins barilla cecco mutti muir glen
    mccormick penzeys trader joe waitrose tesco sainsbury costco fleischmann saf karo libby dole eagle
    carnation pepperidge dufour jus-rol bird-brand anson mills chef author editor reader friend mother mom
    mum father dad grandmother grandma granny wife husband everyone anyone someone nobody one-self yourself
    myself itself themselves his her he she him own accept achieve act adapt advise affect agree aim alter
    alternate appear apply approach assemble assume attempt avoid balance become begun believe belong
    benefit bother build built burn burnt burst care carry carve cause char-grill chargrill clip clump
    coarsen come came compare compress consider consist control convert cope correspond crease create crimp
    curdle decide deflate detach determine develop differ dig disappear dispose distribute drag draw drawn
    drip drink eat ate eaten ease elevate eliminate empty emulsify enclose encourage enhance enjoy ensure
    estimate evaporate exceed expect experiment explain expose express extend fail fan feel felt fit fix
    flash float flow force forget froth fasten gauge grab grip guess hack handle hang hung happen hate hear
    hide hit hold held hope ignite imagine immerse impart improve incise indicate insert intend join judge
    knock lay laid lie learn lengthen lift limit listen lose lost maintain manage match matter maximise
    maximize mention mind minimise minimize miss mound move muddle notch notice obtain offer overwork
    overmix overdo overpower pass paint pile pipe plan play plunge point position prevent prod protect prove
    provide prune-back purify qualify reach realise realize receive recognise recognize refer reflect rely
    remain remember repeat report resemble resist retain return reuse reveal ripen rip rotate run ran rush
    sample say said scorch scrunch search secure seek seem seen send settle shaken shatter shear shift
    shorten show shown shrink singe sat skewer-size slash slide slip smell smear snack-size space speak
    specify speed spend spill spin spun splinter squish stay stuck stretch strike submerge suit suppose
    suspend swell swirl tease tell told temper tend tenderise tenderize think thought throw thrown tilt
    tolerate transfer trap treat trickle trust tuck unfold unroll unwrap unpack uncover unmould unmold
    understand vacuum-pack view wait walk warn waste watch wear whirl whiz whizz wiggle win wind wither
    wonder worry wring wrung wrinkle write written yield zap able absolute actual adequate alike alone
    apparent automatic aware brisk broad busy calm certain chief comfortable consistent constant continuous
    crude current definite deliberate dependent desirable difficult direct distinct due eventual evident
    excessive expert extreme faint fair far final former forward frequent further generic gradual happy
    immediate impossible incredible independent inedible inevitable initial insufficient interchangeable
    intact latter lazy likely literal major manual marginal maximum max minimum minimal minor modern mostly
    multiple negligible nominal noticeable obvious occasional odd opposite original overall particular
    permanent personal plentiful poor potential powerful practical precise predominant present primary prior
    probable prompt reasonable relative reliable respective same scarce secondary sensible serious sheer
    significant silly sole-use solid sparing sparse specific stable steady strict substantial successful
    sudden sufficient superior inferior sure surprising temporary tricky truly ultimate unique universal
    vague valuable variable vigorous virtual visible weak wholly willing worth worse worst ideally simply
    gently easily readily finely barely maybe perhaps instead-of however therefore thus hence anyway
    anywhere everywhere elsewhere somewhere nowhere nothing meanwhile afterwards beforehand onwards upside
    downward upward sideways lengthway crossway atop beneath beyond despite except excluding including
    regardless toward towards upon versus per-person apiece ago today tomorrow yesterday tonight daily now
    soon hardly indeed else accent accompaniment accuracy acid addition advantage advice alcohol-content
    altitude appearance appetite appetizer appliance arrangement article aroma aspect assembly attachment
    attention background band bark basis beauty beginning body book border breadth bubble burner button
    capacity card category cavity chance chapter character characteristic chart circumference class
    classic-style climate coil collection column combo comment comparison component condition contact
    context contrast convenience cookbook cooker corner cord crater cuisine culture cylinder date-of
    decoration density depth description design detail difference dimension display distance division dose
    drawer effect effort element emergency equipment error event exception experience explanation face fact
    factor fashion feature fiber fibre figure film fingertip fingernail fist flavouring flavoring foam focus
    frame freshness front function funnel gap glossary goal grating grid groove group growth guarantee guide
    guideline hair height hole holiday humidity idea illustration image impact incision increment index
    information instance interior exterior issue item jug kit knot lack lattice lid life liner lining load
    location loop loss lump machine manner mass mat material meal-time measurement member menu mesh message
    metric imperial moisture moment mouthful name nature nozzle object occasion odor odour opening opinion
    opportunity origin outcome ounce-size pace packaging pad paddle palette palm panel parcel particle peak
    pencil percentage period perimeter pinky pitcher platter plug pocket possibility practice precaution
    preparation presence presentation pressure problem procedure profile proportion protein-content question
    rate ray-of reason record remainder remnant replacement requirement research reservoir ridge rim
    ripeness risk rod row rule ruler sack schedule screen seam secret sense sequence series service setting
    shade shadow share sidebar sign silicone situation skill slant slot speck spiralizer sprinkling stage
    stain stamp statement stream streak stress stub substance substitution success suggestion supplement
    support surplus symbol system tab tablet tad tang target task technique term thermometer tier timer
    tin-foil tine tongs tool topic trace track tradition treatment trick trouble tuft twig unit utensil
    value variation vessel wall warmth wave weather wheel wire word wrapping yard zone zester juicer reamer
    ricer masher shaker sifter spinner spatula steamer-basket toaster broiler-pan smoker torch blowtorch
    thermos chopstick tweezers pliers shears saw hammer cork corkscrew stopper siphon gun trigger pump
    syringe dropper tumbler flute coupe highball goblet teacup saucer tureen crock ziplock ziptop zip
    resealable airtight heatproof ovenproof nonstick non-stick nonreactive reactive cast iron stainless
    ceramic enamel pence penny dime nickel-size golf tennis marble-size thimble postage matchbox deck
    domino-size bitesize fork-tender knuckle-size nail knobbly eyeball
    ovenready doneness eighths quartering thirds unopened unbroken unripened untrimmed unshelled
    wishbone backbone breastbone ribcage cartilage tendon silverskin quill beak intestinal tract digestive-tract sac vent fatcap marbling marbled frenched butterflied
    calyx stamen pistil tassel silk pithless stringless thornless pulpy fuzz fuzzy bristle spike prickle eyelet nub nubbin stump rootlet offcut oddment morsel
    dab smear lick slosh slug swig sip thimbleful capful bowlful mugful glassful jarful panful potful plateful bagful scoopful forkful pinchful
    sheeting nonaerosol aerosol pourer squeezy resealed shelf-stable longlife uht aseptic boxed bagged bottled jarred cartoned tubed
    thermal candy-thermometer digital electric handheld immersion spice-grinder coffee-grinder nutcracker rasp chinois tamis mouli moulinex cuisinart kitchenaid vitamix benriner
    prewashed precut prebaked preshredded presoaked premade prepackaged prepacked preground parbaked parcooked readyrolled semisoft semifirm semihard midsize
    coldpressed expeller unhulled unfiltered unsulphured unsulfured sulphured alkalized nonalkalized dutched enriched degerminated bromated pearled hulled sprouted malleable
    cage-free pasture pastured humanely ethically fairtrade trade fair msc dayboat inshore sashimi-grade sushi-grade
  `,
};
