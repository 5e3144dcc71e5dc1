import type { DocumentWords, MeasureWords, MemoryWords, SumWords } from '../../subject-words.ts';

export const memory: MemoryWords = {
  courtesy: 'por favor,oye',
  thanks: 'por favor,gracias',
  remember: 'recuerda,recuerde,acuérdate de,no olvides,ten en cuenta',
  note: 'anota,apunta,toma nota,nota',
  that: 'que,de que',
  requests: 'añade,busca,olvida,qué',
  and: 'y',
  subjects: 'mi,nuestro,nuestra,soy,tengo',
  owners: 'Mi,mi',
  abbreviations: 'Sra',
  small: `el, la, los, las, un, una, unos, unas, yo, mi, mis, tu, tus, su, sus, nos, nuestro, nuestra,
    nuestros, nuestras, lo, le, se, es, soy, somos, esta, estoy, estan, tengo, tenemos, tiene,
    hay, de, del, al, en, con, por, para, y, o, que, cual, como, cuando, donde, quien, ya, ahora,
    sobre, todo, muy, sabes, recuerda, recuerdas, olvida, favor, eso, esto`,
  everything: 'todo,toda,todos,todas',
  notes: 'notas',
  own: 'notas,perfil,memoria,guardado,muestra,dime,busca',
};

export const documents: DocumentWords = {
  empty: `el, la, los, las, un, una, unos, unas, y, o, de, del, al, en, con, por, para, qué, cuál,
    cuándo, dónde, cómo, quién, cuánto, cuánta, cuántos, es, está, hay, mi, mis, nuestro,
    nuestra, nuestros, se, lo, le, su, sus, sobre, tengo, tenemos, busca, dice, dicen, según,
    documento, documentos, archivos`,
  ours: 'mis,nuestros',
  documents: 'documentos,archivos',
  about: 'sobre',
  andWhat: 'y qu~,y có~,y co~,y cu~,y el,y la~',
  it: 'eso',
};

export const sums: SumWords = {
  '+': 'más',
  '-': 'menos',
  '*': 'por,multiplicado por',
  '/': 'entre,dividido por,dividido entre',
  '^': 'elevado a',
  '^2': 'al cuadrado',
  '^3': 'al cubo',
  '%': 'por ciento',
  '°': 'grados',
  sqrt: 'raíz cuadrada de',
  of: 'de',
  $: 'euro,euros,pesos,dólares,personas',
};

export const measures: MeasureWords = {
  names: {
    metre: 'metro',
    kilometre: 'kilómetro',
    inch: 'pulgada',
    foot: 'pie',
    mile: 'milla',
    gallon: 'galón',
    celsius: 'centígrado',
    hectare: 'hectárea',
    second: 'segundo',
    minute: 'minuto',
    hour: 'hora',
    day: 'día',
    week: 'semana',
    month: 'mes',
    year: 'año',
  },
  plain: 'grado,grados',
};
