import { create } from 'zustand';
import { t } from '#shared/text.ts';
import { toast } from '../ui/index.ts';

export interface Timer {
  /** The same for the same time in the same step, so that it cannot run twice. */
  key: string;
  label: string;
  endsAt: number;
}

const RING = { everyMilliseconds: 2000, times: 30, hertz: 880, seconds: 0.5 };

/** Timers outlast the cooking view, so that one still rings while another screen is open. */
export const useTimers = create<Timer[]>(() => []);

const waiting = new Map<string, number>();
let speaker: AudioContext | undefined;

export function startTimer(key: string, label: string, seconds: number): void {
  stopTimer(key);
  useTimers.setState((timers) => [...timers, { key, label, endsAt: Date.now() + seconds * 1000 }], true);
  const ring = (left: number): void => {
    beep();
    if (left === RING.times)
      toast(t('recipes.timers.up', { label }), {
        action: { label: t('recipes.timers.stop'), onClick: () => stopTimer(key) },
      });
    if (left > 1) waiting.set(key, window.setTimeout(ring, RING.everyMilliseconds, left - 1));
  };
  waiting.set(key, window.setTimeout(ring, seconds * 1000, RING.times));
}

export function stopTimer(key: string): void {
  clearTimeout(waiting.get(key));
  waiting.delete(key);
  useTimers.setState((timers) => timers.filter((timer) => timer.key !== key), true);
}

function beep(): void {
  speaker ??= new AudioContext();
  const tone = new OscillatorNode(speaker, { frequency: RING.hertz });
  const volume = new GainNode(speaker, { gain: 0.3 });
  volume.gain.setTargetAtTime(0, speaker.currentTime, RING.seconds / 3);
  tone.connect(volume).connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + 2 * RING.seconds);
}
