// npm runs this for an install from a git URL, to build it. In a checkout, each script builds when it needs to.
import { say, SetupError } from './setup/programs.js';
import { build } from './setup/project.js';
import { useNode } from './setup/runtimes.js';

try {
  await build(await useNode());
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  say(error.message);
  process.exitCode = 1;
}
