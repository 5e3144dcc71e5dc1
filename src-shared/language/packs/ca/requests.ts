import type { NameWords, TalkWords } from '../../request-words.ts';

export const names: NameWords = {
  articles: "el, la, els, les, l', un, una",
  more: 'més',
  both: 'ambdós, ambdues, tots dos, totes dues',
  small: 'de, del, dels, d, l, i, amb, en, per, a, al',
  kinds: 'cita, tasca, recepta, classe, recordatori',
  synonyms: ['escombraries, brossa, deixalles', 'nevera, frigorífic', 'aniversari, cumple', 'metge, doctor'],
  list: 'llista, compra',
  recipe: 'recepta de, recepta del, receptes de, recepta per a, recepta, receptes',
  dozen: 'dotzen~',
  unchanged: 'a la mateixa hora, mateixa hora, el mateix dia, mateix dia',
  overdue: 'endarreri~',
  before: 'abans, abans de, abans del, anterior',
  after: 'després, després de, després del',
  sameDay: 'aquell dia, aquell mateix dia, el mateix dia, aquella nit, aquell vespre, aquella tarda',
  onDayOf: 'el dia de, el dia del',
  diets: {
    vegetarian: 'vegetarià, vegetarian~, sense carn',
    vegan: 'vegà, vegan~',
    pescatarian: 'pescetari~',
    noPork: 'sense porc',
  },
};

export const talk: TalkWords = {
  filler: 'si us plau, que, sí',
  places: ['primer, primera', 'segon, segona', 'tercer, tercera'],
  last: 'últim, última',
  courtesy: 'si us plau',
  standingWish: "a partir d'ara, prefereixo",
  apologies: 'ho sento',
  shrugs: 'no ho sé',
  keep: 'extreu, desa, guarda, importa, escaneja',
  aboutPicture: 'llegeix, afegeix, meves, aquesta, foto, imatge',
  signs:
    /^(?:els|amb|què|quina?|quins|quines|quants?|quantes|és|són|hi|això|aquesta?|meva|meves|meus|nostres?|puc|pots|fes|digues|escriu|gràcies|també|però|avui|demà|dels|als|\p{L}+-(?:me|m|nos))$|l·l/u,
  sharedSigns: 'el, la, de, del, que, un, una, en, es, al, mi, tu',
  otherLanguages:
    'tradu~, anglès, francès, alemany, italià, portuguès, xinès, japonès, català, castellà, espanyol',
  answerInIt: 'Respon en català.',
};
