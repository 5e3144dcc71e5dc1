import type { DocumentWords, MeasureWords, MemoryWords, SumWords } from '../../subject-words.ts';

export const memory: MemoryWords = {
  courtesy: 'si us plau',
  thanks: 'gràcies',
  remember: 'recorda,no oblidis',
  note: 'pren nota',
  that: 'que',
  requests: 'afegeix,oblida,què',
  and: 'i',
  subjects: 'sóc,tinc',
  small: `els, les, l, jo, em, meu, meva, meus, meves, nostre, nostra, nostres, soc, som, estic, tinc,
    tenim, amb, per, quin, quina, com, quan, qui, ja, ara, tot, molt, saps, recorda, oblida,
    aixo, ho`,
  everything: 'tot,tota,tots,totes',
  notes: 'notes',
  own: 'guardat,mostra,digues',
};

export const documents: DocumentWords = {
  empty: `els, les, l, dels, amb, per, quin, quina, quan, qui, quant, quants, com, és, hi, ha, meu,
    meva, meus, meves, nostre, nostra, nostres, cerca, diu, diuen, segons, fitxers`,
  ours: 'meus,nostres',
  documents: 'documents,fitxers',
  about: 'sobre',
  andWhat: 'i qu~,i com,i el~,i la',
  it: 'això',
};

export const sums: SumWords = {
  '+': 'més',
  '-': 'menys',
  '*': 'per,multiplicat per',
  '/': 'entre,dividit per,dividit entre',
  '^': 'elevat a',
  '^2': 'al quadrat',
  '^3': 'al cub',
  '%': 'per cent',
  '°': 'graus',
  sqrt: 'arrel quadrada de',
  of: 'de',
  $: 'euro,euros,persones',
};

export const measures: MeasureWords = {
  names: {
    kilometre: 'quilòmetre',
    inch: 'polzada,polzades',
    foot: 'peu',
    mile: 'milla,milles',
    gallon: 'galó,galons',
    celsius: 'centígrad',
    hectare: 'hectàrea,hectàrees',
    second: 'segon',
    minute: 'minut',
    hour: 'hora,hores',
    day: 'dia,dies',
    week: 'setmana,setmanes',
    month: 'mes,mesos',
    year: 'any',
  },
  plain: 'grau,graus',
};
