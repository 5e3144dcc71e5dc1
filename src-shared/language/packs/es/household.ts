import type { ChoreWords, RuleWords } from '../../household-words.ts';

export const chores: ChoreWords = {
  speaker: 'yo,mí',
  speakers: 'nosotros',
  own: 'mi,mis,me toca,me tocan,tengo',
  nobody: 'nadie,alguien,cualquiera',
  everyone: 'todos',
  then: 'y,luego',
  for: 'para',
  noDate: 'sin fecha',
};

export const rules: RuleWords = {
  kind: 'regla,la regla,recordatorio,el recordatorio',
  opening: 'por favor,crea una regla,crea una regla para,crea una regla que',
  remind: 'recuérdame,recuérdanos,avísame,avísanos',
  remindOf: 'de,que,de que',
  whenever: 'cuando,cada vez que',
  small: 'un,una,el,la,se,yo,alguien,algo,esté,está,haya,a,al,en,de',
  things: {
    recipe: 'receta,recetas',
    meal: 'comida,plato,menú',
    chore: 'tarea,tareas',
    event: 'evento,eventos,cita,citas,calendario',
    item: 'algo,lista,lista de la compra',
    request: 'petici~,asistente',
  },
  deeds: {
    added: 'añad~,agreg~,guard~,nuev~',
    planned: 'planifi~,plane~,programe,programa,añad~',
    done: 'hech~,haga,termin~,acab~,complet~',
    bought: 'compre,compro,comprad~,tach~',
    failed: 'falla,falle',
    answered: 'respon~,termin~,acab~',
  },
  templates: {
    briefing: ['resumen del día,resumen de mi día'],
    fillMenu: [
      'rellen~,planific~',
      'comida,comidas,cena,cenas,menú',
      'próxima semana,siguiente semana,semana que viene',
    ],
    shoppingReminder: ['recuérda~,muéstra~', 'lista de la compra,lista de compras'],
    ingredients: ['ingredient~'],
  },
};
