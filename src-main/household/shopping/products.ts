import type { Store } from '#main/storage/index.ts';
import { aisleOf } from '#shared/food/index.ts';
import { nameKey } from '#shared/ingredients/index.ts';
import type { Aisle } from '#shared/shopping.ts';
import type { Unit } from '#shared/units/index.ts';

interface Product {
  id: number;
  name: string;
  aisle: Aisle | null;
}

/** Makes a finder of a thing's aisle: where the user moved it, or else where the catalogue has it. */
export function aisleFinder(store: Store): (name: string, unit?: Unit | null) => Aisle {
  const products = allProducts(store);
  return (name, unit) => products.get(nameKey(name))?.aisle ?? aisleOf(name, unit);
}

export function setAisle(store: Store, name: string, aisle: Aisle): void {
  const product = allProducts(store).get(nameKey(name));
  if (product) store.run('UPDATE shopping_products SET aisle = ? WHERE id = ?', aisle, product.id);
  else store.run('INSERT INTO shopping_products (name, aisle) VALUES (?, ?)', name, aisle);
}

/** By `nameKey`. Keys are never stored, so a better way of matching names needs no migration. */
function allProducts(store: Store): Map<string, Product> {
  const products = store.all<Product>('SELECT id, name, aisle FROM shopping_products');
  return new Map(products.map((product) => [nameKey(product.name), product]));
}
