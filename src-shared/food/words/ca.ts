import type { FoodWords } from './words.ts';

export const ca: FoodWords = {
  stem: (word) =>
    word
      .replace(/(?<=.[aeiou])ns$|(?<=.(?:x|sc|st))os$|(?<=..s)sos$/, '')
      .replace(/(?<=..)s$/, '')
      .replace(/que$/, 'ca')
      .replace(/gue$/, 'ga')
      .replace(/ge$/, 'ja')
      .replace(/(?<=..)e$/, 'a'),
  inflect: (word) => [
    ...(/..ar$/.test(word) ? ['at', 'ada'].map((end) => word.replace(/ar$/, end)) : []),
    ...(/..ir$/.test(word) ? ['it', 'ida'].map((end) => word.replace(/ir$/, end)) : []),
  ],
  example: /\b(?:tipus|marca|per exemple|preferiblement) /,
  joints: 'i o amb però ni més',
  forms: {
    tinned: { words: 'en-llauna de-llauna en-conserva de-pot en-almívar', name: '* en conserva' },
    frozen: { words: 'congelat congelada', name: '* (congelat)' },
    dried: { words: 'sec seca deshidratat deshidratada', name: '* (sec)' },
  },
  freeFrom: {
    gluten: 'sense-gluten',
    milk: 'sense-llet sense-làctics',
    eggs: 'sense-ou',
    nuts: 'sense-fruits-secs sense-fruita-seca',
    peanuts: 'sense-cacauet',
    alcohol: 'sense-alcohol',
    meat: 'vegetarià vegetariana sense-carn',
    animals: 'vegà vegana',
  },
  plain: `
    el la els les l un una uns unes de d del dels al als a en per pel pels sense sobre entre fins segons com
    que què es s se si no ja molt ben bé poc poca mica miqueta gaire força menys tan cada tot tota altre
    mateix seu seva meu teu aquest aquesta això és són està hi ho ha han té fer fet feta quan on també només
    millor gairebé aprox aproximadament abans després acabat acabada qualsevol algun alguna g gr gram kg
    quilo ml cl dl litre cm dit cullerada culleradeta cullera cullereta cullerot sopera rasa plena
    de-postres de-cafè tassa got gotet copa copeta llauna pot paquet bossa ampolla bric capsa safata terrina
    rajola pastilla presa barra bol plat mesura part ració quantitat persona pessic polsim punta gota raig
    rajolí grapat manat ram dent gra cabeça fulla branca branqueta brot tija bri tros trosset peça rodanxa
    llesca tall làmina tira dau dauet grill bola unitat dotzena dos dues tres quatre cinc sis set vuit deu
    dotze vint cent mig mitja meitat quart terç parell resta gran gros grossa mitjà mitjana petit petita fi
    fina gruixut gruixuda llarg llarga curt sencer sencera fresc fresca madur madura cru crua fred freda
    calent calenta tebi tèbia dur dura tou tova tendre cruixent cremós espès líquid líquida suau fort forta
    dolç dolça salat salada picant amarg amarga agre natural ecològic ecològica casolà casolana bo bon bona
    normal verge extra integral desnatat desnatada semidesnatada net neta variat variada necessari abundant
    opcional vermell vermella roig verd verda groc groga blanc blanca negre morat fosc color italià francès
    grec xinès ibèric català tipus mena marca qualitat mida sabor temporada de-penjar de-pagès picar ratllar
    trossejar pelar tallar coure cuit cuita cuinar mòlt mòlta aixafar triturar batre batut batuda muntar
    torrar rostir enfornar fumar curar rentar netejar escorregut escorreguda daurar fregir sofregir saltar
    bullir escaldar escalivar remullar macerar fondre fos fosa desfet desfeta estovar tamisar espremut
    espremuda laminar filetejar esmicolar esqueixar desossar dessalar descongelar refredar escalfar barrejar
    remenar colar reservar separar partir treure posar afegir usar substituir servir decorar guarnir
    acompanyar empolsar untar pintar arrebossar cobrir farcir amanir espessir comprar preparar voler agradar
    confitar caramel·litzar gust ull suc pell closca ratlladura polpa llavor pinyol arrel flor pols floc
    escata essència extracte aroma puré juliana pomada remull cocció temperatura ambient punt neu sense-os
    amb-os sense-espines sense-sal sense-sucre minut hora dia nit nevera forn motlle la-paella una-paella
    olla cassola planxa vapor morter recepta nota pas exemple torrada torrades barreja guisat remenat
    preparat clara moll una-pasta al·lèrgia al·lèrgic al·lèrgica intolerància obrir obert acabar esbandir
    amassar aprofitar aromatitzar baixar banyar buscar calcular canviar tancar col·locar menjar conservar
    deixar desfer desgranar dividir enfarinar embolicar escollir estirar evitar faltar filtrar flamejar
    gratinar guardar incorporar liquar mesurar necessitar omplir passar pesar portar preferir provar quedar
    ratllat recomanar reduir reposar retirar ruixar salar salpebrar assecar tapar tastar trencar triar
    trinxar trobar utilitzar variar vendre podeu podem pots poden vulgueu vulguis vol voleu agradi agrada
    tingueu tinguis tenim tenen sigui siguin estigui cal calgui serveix va van fa fan queda quedi depèn aquí
    ara sempre mai tampoc fins-i-tot potser dins fora damunt sota davant darrere prop junt cap contra durant
    res cosa manera forma cas lloc total mínim màxim etc ne n m t li us ens finament lleugerament
    preferiblement opcionalment prèviament alt ample barat bàsic carnós clàssic comestible prim prima
    delicat diferent escàs estret ferm generós generosa humit ideal instantani intens lleuger lleugera llis
    ple menut menuda mini pla pur pura rodó rodona ratllada restant senzill silvestre similar soluble
    vegetal vell vella blau marró ros rossa lila valencià mallorquí país hort casa mercat botiga base vora
    capa centre cinta cercle fons fil costat grapadet manadet punteta rodella tallet tronc encenall pètal
    nervi dosi pes gruix grau envàs bosseta malla tub gerra plata recipient microones batedora ganivet
    forquilla foc graella brasa congelador taula mà setmana any estiu hivern estona temps final ingredient
    opció acompanyament preparació cuina dinar sopar esmorzar textura
  `,
};
