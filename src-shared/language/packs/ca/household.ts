import type { ChoreWords, RuleWords } from '../../household-words.ts';

export const chores: ChoreWords = {
  speaker: 'jo,mi',
  speakers: 'nosaltres',
  own: 'meva,meves,em toca,em toquen,tinc',
  nobody: 'ningú,algú,qualsevol',
  everyone: 'tots,tothom',
  then: 'i,després',
  for: 'per a',
  noDate: 'sense data',
};

export const rules: RuleWords = {
  kind: 'regla,la regla,recordatori,el recordatori',
  opening: 'si us plau,crea una regla,crea una regla per,crea una regla que',
  remind: "recorda'm,recorda'ns,avisa'm,avisa'ns",
  remindOf: 'de,que,de que',
  whenever: 'quan,cada cop que,cada vegada que',
  small: "un,una,el,la,es,s',jo,algú,alguna cosa,estigui,hagi,a,al,en,de",
  things: {
    recipe: 'recepta,receptes',
    meal: 'àpat,plat,menú',
    chore: 'tasca,tasques',
    event: 'esdeveniment,cita,cites,calendari',
    item: 'alguna cosa,llista,llista de la compra',
    request: 'petici~,assistent',
  },
  deeds: {
    added: 'afeg~,desi,nova,nou',
    planned: 'planifi~,programi,programa,afeg~',
    done: 'fet~,faci,acab~,complet~',
    bought: 'compri,compro,comprat,ratll~',
    failed: 'falla,falli',
    answered: 'respon~,acab~',
  },
  templates: {
    briefing: ['resum del dia'],
    fillMenu: [
      'ompl~,planific~',
      'àpat,àpats,sopar,sopars,menú',
      'setmana que ve,setmana vinent,propera setmana',
    ],
    shoppingReminder: ['recorda~,mostra~', 'llista de la compra'],
    ingredients: ['ingredient~'],
  },
};
