import { existsSync, globSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expandHome } from '#main/config/index.ts';
import { HearthError } from '#shared/errors.ts';

/** Paths. The characters that the recogniser knows are in `description`, or else in its own file. */
export interface PhotoReaderFiles {
  folder: string;
  detector: string;
  recogniser: string;
  description: string | undefined;
}

/** Where set-up puts the reader. The folder appears only once it is whole. */
export function photoReaderFolder(home: string): string {
  return join(home, 'models', 'photo-reader');
}

/** The reader in the folder that the user `chose`, or else the one that set-up fetched, if it has. */
export function findPhotoReader(home: string, chosen: string | undefined): PhotoReaderFiles | undefined {
  const folder = chosen ? resolve(home, expandHome(chosen)) : photoReaderFolder(home);
  if (!chosen && !existsSync(folder)) return undefined;
  // The publisher names both files alike, in a folder each.
  const names = globSync(['*.onnx', '*/*.onnx'], { cwd: folder }).sort();
  const [detector, recogniser] = [/det/i, /rec/i].map((part) => names.find((name) => part.test(name)));
  if (!detector || !recogniser) throw new HearthError('media.photoReader.lacking', { folder });
  const description = join(folder, dirname(recogniser), 'inference.yml');
  return {
    folder,
    detector: join(folder, detector),
    recogniser: join(folder, recogniser),
    description: existsSync(description) ? description : undefined,
  };
}
