#!/usr/bin/env node
// The command line. This file runs on any Node, and hands over to a newer one when it must.
import { existsSync } from 'node:fs';
import module from 'node:module';
import { fileURLToPath } from 'node:url';
import { addToPath, found, isRecentNode, NODE_VERSION, recentNode } from './found.js';
import { endWithParent, handOver } from './hand-over.js';

const program = new URL('../out/main/cli.js', import.meta.url);
const { ollama } = found();

function refuse(cause) {
  console.error(`${cause} Run "npm run build" in ${fileURLToPath(new URL('..', import.meta.url))} first.`);
  process.exitCode = 1;
}

if (!existsSync(program)) refuse('Hearth has not been built.');
else if (isRecentNode(process.version)) {
  endWithParent();
  if (ollama) addToPath(ollama, 'last');
  module.enableCompileCache();
  await import(program.href);
} else {
  const recent = recentNode();
  if (recent) process.exitCode = await handOver(recent, process.argv.slice(1), { relaunch: true });
  else refuse(`Hearth needs Node ${NODE_VERSION} or later, and this is ${process.version}.`);
}
