import { build } from '../../scripts/setup/project.js';

/** Tests of the command line run the built program, so it must be up to date however Vitest was started. */
export function setup(): Promise<void> {
  return build(process.execPath);
}
