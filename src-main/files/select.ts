import type { BigIntStats } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, extname, join, parse } from 'node:path';
import { matching } from '#main/household/index.ts';
import { HearthError } from '#shared/errors.ts';
import { inspect, isWithin } from './disk.ts';
import { fitsPattern, likeness } from './names.ts';
import type { Place, Scope } from './scope.ts';
import { browse } from './walk.ts';

const NAMES_COMPARED = 3000;
const NAMES_SUGGESTED = 3;
const LEAST_LIKENESS = 0.45;

async function nearNames(scope: Scope, place: Place, signal: AbortSignal): Promise<string[]> {
  const names: { name: string; score: number }[] = [];
  for await (const { path, entry } of browse(scope, [dirname(place.entry), ...scope.folders], signal)) {
    const score = path === place.entry ? 0 : likeness(entry.name, basename(place.entry));
    if (names.push({ name: scope.nameOf(path), score }) === NAMES_COMPARED) break;
  }
  const near = names.filter(({ score }) => score >= LEAST_LIKENESS).sort((a, b) => b.score - a.score);
  return near.slice(0, NAMES_SUGGESTED).map(({ name }) => name);
}

/** The files that words such as "the old notes" describe, by their names and their folders'. Among very many it finds none. */
export async function filesCalled(scope: Scope, said: string): Promise<string[]> {
  const names: string[] = [];
  for await (const { path, entry } of browse(scope, await scope.reachable()))
    if (entry.isFile() && names.push(scope.nameOf(path)) === NAMES_COMPARED) return [];
  return matching(names, (name) => name, said);
}

/** People leave out a file's ending. With nothing called "party", that is party.txt if no other file has that name. */
export async function withEnding(scope: Scope, place: Place): Promise<Place> {
  if (extname(place.entry) || (await inspect(place.entry))) return place;
  const folder = dirname(place.entry);
  const names = await readdir(folder).catch(() => []);
  const [name, another] = names.filter((each) => parse(each).name === basename(place.entry));
  return name && !another ? scope.locate(join(folder, name)) : place;
}

async function missing(scope: Scope, place: Place, signal: AbortSignal): Promise<HearthError> {
  const names = (await nearNames(scope, place, signal)).join(', ');
  return new HearthError(names ? 'files.missing.near' : 'files.missing.plain', { path: place.name, names });
}

/** What the place leads to. If nothing is there, the error suggests near names. */
export async function mustExist(scope: Scope, place: Place, signal: AbortSignal): Promise<BigIntStats> {
  const stats = await inspect(place.path);
  if (!stats) throw await missing(scope, place, signal);
  return stats;
}

async function expand(scope: Scope, path: string, signal: AbortSignal): Promise<Place[]> {
  const place = await scope.locate(path);
  if (await inspect(place.entry)) return [place];
  const pattern = basename(place.entry);
  if (!pattern.includes('*')) throw await missing(scope, place, signal);
  const parent = await scope.locate(dirname(place.entry));
  await mustExist(scope, parent, signal);
  const places: Place[] = [];
  for (const name of (await readdir(parent.path)).sort()) {
    signal.throwIfAborted();
    if (fitsPattern(name, pattern)) places.push(await scope.locate(join(parent.path, name)));
  }
  if (places.length === 0) throw new HearthError('files.missing.pattern', { pattern, folder: parent.path });
  return places;
}

/** The things to move or delete. A path may end in a pattern; what a chosen folder holds is not chosen again. */
export async function select(scope: Scope, paths: string[], signal: AbortSignal): Promise<Place[]> {
  const places = new Map<string, Place>();
  for (const path of paths)
    for (const place of await expand(scope, path, signal)) places.set(place.entry, place);
  for (const place of places.values()) scope.checkMovable(place);
  const parents = [...new Set([...places.keys()].map(dirname))];
  const covered = parents.filter((parent) => [...places.keys()].some((entry) => isWithin(parent, entry)));
  return [...places.values()].filter(({ entry }) => !covered.includes(dirname(entry)));
}
