import type { NameWords, TalkWords } from '../../request-words.ts';

export const names: NameWords = {
  articles: 'the, my, our, some, a, an',
  more: 'more',
  both: 'both',
  small: 'of, at, on, in, to, for, from, and, or, with, out, up, off, s, do, did',
  kinds:
    'chore, job, task, duty, appointment, appt, event, recipe, reminder, class, lesson, session, practice, thing, one, meal, menu',
  synonyms: [
    'vacuum, hoover, vac',
    'bins, dustbins, trash, rubbish, garbage, wheelie',
    'sheets, bedding, bedsheets, beds',
    'fridge, refrigerator',
    'grandma, granny, gran, nan, nana, grandmother',
    'grandad, grandpa, grandfather',
    'mum, mom, mother, mummy',
    'dad, father, daddy',
    'birthday, bday',
    'evening, eve',
    'doctor, doc, gp, dr',
    'football, footie, soccer',
    'yoghurt, yogurt',
    'lawn, grass',
    'toilet, loo',
    'dentist, dental',
    'take, took, taken, put',
    'do, did, done',
    'feed, fed',
    'sweep, swept',
    'make, made',
    'hang, hung',
  ],
  list: 'shopping, grocery, groceries, list, default, main',
  recipe: 'recipe for, recipes for, recipe of, recipe with, recipes with, recipe, recipes',
  dozen: 'dozen',
  unchanged: 'same time, same day, same evening, same date',
  overdue: 'overdue, late',
  before: 'before, beforehand, ahead of',
  after: 'after, afterwards',
  sameDay:
    'that day, that same day, the same day, that morning, that afternoon, that evening, that night, the same evening, the same night',
  onDayOf: 'on, the day of',
  diets: {
    vegetarian: 'vegetarian, veggie, veg, meat-free, meat free, meatless, no meat, without meat',
    vegan: 'vegan, plant-based, plant based',
    pescatarian: 'pescatarian, pescetarian',
    noPork: 'no pork',
  },
};

export const talk: TalkWords = {
  filler: "one, that, it's, please, thanks, I, mean, meant, yes, oh, sorry, just",
  places: ['first, former', 'second', 'third'],
  last: 'last, latter',
  courtesy: 'could you, can you, would you, will you, please, kindly, hey, hi, hello, thanks, thank you',
  standingWish: 'from now on, I prefer, always answer, always reply, always use',
  apologies: "sorry, I'm sorry, I'm sorry but",
  shrugs:
    "I don't know, I do not know, I don't understand, I'm not sure, I am not sure, I don't have access, I can't help, I cannot help",
  keep: 'extract, save, import, scan, digitise, digitize',
  aboutPicture:
    'get, give, show, read, transcribe, add, keep, turn, type, me, you, what, is, here, this, these, it, into, new, photo~, picture~, image~, page~, card~, pdf',
  signs:
    /^(?:the|an|and|of|to|in|on|is|are|was|what|how|why|who|when|where|which|does|do|my|our|you|your|i'm|it|this|that|with|for|about|from|can|please|tell|write|explain|\p{L}+'(?:s|t|re|ll|ve))$/u,
  sharedSigns: '',
  otherLanguages: '',
  answerInIt: '',
};
