import type { FactWords } from '../../fact-words.ts';

export const facts: FactWords = {
  personal: 'meu, meus, mev~, nostr~',
  others: 'ella, ell, ells',
  negation: 'no',
  is: 'és, són',
  more: 'i, però',
  now: 'ara',
  diet: 'vegetarià, vegà',
  restriction: 'menj~, picant',
  taste: 'agrad~',
  meal: 'cuin~, menj~, sopar, dinar, esmorzar, recepta, receptes',
  preparing: 'fer, faig',
  livesIn: 'visc a, viu a, vivim a',
  worksAt: 'treballo a, treballa a',
  named: 'em dic',
};
