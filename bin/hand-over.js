import { spawn } from 'node:child_process';
import { constants } from 'node:os';

const POSIX = process.platform !== 'win32';
const PASSED_ON = POSIX ? ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGCONT', 'SIGWINCH'] : ['SIGINT'];
/** npm repeats to its script the Ctrl+C that the terminal has already sent to both. */
const ECHO_MILLISECONDS = 50;

/**
 * Runs a program in this one's place, and gives its exit code. Each signal reaches it exactly once: a
 * terminal signals a whole process group, so the program gets a group of its own and hears only from here.
 * On Windows the console signals both, and nothing is passed on.
 *
 * With `relaunch`, the program is a Node script that calls `endWithParent`.
 */
export function handOver(program, args, { relaunch = false } = {}) {
  const child = spawn(program, args, {
    detached: POSIX,
    stdio: relaunch ? ['inherit', 'inherit', 'inherit', 'ipc'] : 'inherit',
    env: relaunch ? { ...process.env, HEARTH_RELAUNCHED: '1' } : process.env,
  });

  const lastSent = {};
  function passOn(signal) {
    if (!POSIX || Date.now() - lastSent[signal] < ECHO_MILLISECONDS) return;
    lastSent[signal] = Date.now();
    child.kill(signal);
  }
  function suspend() {
    child.kill('SIGSTOP');
    process.kill(process.pid, 'SIGSTOP');
  }
  for (const signal of PASSED_ON) process.on(signal, passOn);
  if (POSIX) process.on('SIGTSTP', suspend);

  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code, signal) => resolve(code ?? 128 + constants.signals[signal]));
  }).finally(() => {
    for (const signal of PASSED_ON) process.off(signal, passOn);
    process.off('SIGTSTP', suspend);
  });
}

/** SIGKILL cannot be passed on, so a relaunched script watches for its parent's end, and shares it. */
export function endWithParent() {
  if (!process.env.HEARTH_RELAUNCHED) return;
  delete process.env.HEARTH_RELAUNCHED;
  const end = () => process.kill(process.pid, 'SIGKILL');
  if (!process.connected) end();
  process.on('disconnect', end);
  process.channel.unref();
}
