import type { NameWords, TalkWords } from '../../request-words.ts';

export const names: NameWords = {
  articles: 'el, la, los, las, mi, un, una',
  more: 'más',
  both: 'ambos, ambas',
  small: 'de, del, y, con, en, para, a, al',
  kinds: 'cita, tarea, receta, clase, evento, recordatorio',
  synonyms: [
    'nevera, frigorífico, frigo, refrigerador, heladera',
    'aspiradora, aspirador, aspirar',
    'cumpleaños, cumple',
    'médico, doctor',
  ],
  list: 'lista, compra, compras, súper',
  recipe: 'receta de, receta del, recetas de, receta para, receta, recetas',
  dozen: 'docena~',
  unchanged: 'a la misma hora, misma hora, el mismo día, mismo día',
  overdue: 'atrasad~',
  before: 'antes, antes de, antes del, anterior',
  after: 'después, después de, después del',
  sameDay: 'ese día, ese mismo día, el mismo día, esa noche, esa misma noche, esa tarde',
  onDayOf: 'el día de, el día del',
  diets: {
    vegetarian: 'vegetarian~, sin carne',
    vegan: 'vegan~',
    pescatarian: 'pescetarian~',
    noPork: 'sin cerdo',
  },
};

export const talk: TalkWords = {
  filler: 'por favor, que, sí',
  places: ['primero, primera, primer', 'segundo, segunda', 'tercero, tercera, tercer'],
  last: 'último, última',
  courtesy: 'por favor',
  standingWish: 'a partir de ahora, prefiero',
  apologies: 'lo siento',
  shrugs: 'no lo sé, no sé cómo',
  keep: 'extrae, extraer, guarda, guardar, importa, escanea',
  aboutPicture: 'dame, lee, añade, mis, esta, foto, imagen',
  signs:
    /^(?:los|las|y|qué|cómo|cuál|cuáles|cuándo|cuánt[oa]s?|dónde|quién|hay|mis|nuestr[oa]s?|puedo|puedes|dime|dame|escribe|cuéntame|explícame|gracias|hola|también|pero|hoy)$|[ñ¿¡]/u,
  sharedSigns: 'el, la, de, del, que, un, una, en, es, al, mi, tu',
  otherLanguages:
    'tradu~, inglés, francés, alemán, italiano, portugués, chino, japonés, catalán, castellano, español',
  answerInIt: 'Responde en español.',
};
