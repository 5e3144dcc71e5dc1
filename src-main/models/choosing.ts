import type { ModelInfo, SettingsChange } from '#shared/commands/settings.ts';

/** For a server that gives only names. */
const NOT_FOR_CHAT =
  /embed|rerank|moderation|whisper|transcribe|tts|audio|realtime|dall-e|image|sora|davinci|babbage/i;
/** A larger model may not fit the machine, or may crawl on it. */
const MOST_PARAMETERS = 10e9;

export function canChat({ name, capabilities, assumed }: ModelInfo): boolean {
  return capabilities.includes('completion') && !(assumed && NOT_FOR_CHAT.test(name));
}

/** The largest that is sure to run, or else the smallest. Where sizes are not told, the server's own order holds. */
function sizeRank({ parameters }: ModelInfo): number {
  return parameters && parameters > MOST_PARAMETERS ? -parameters : (parameters ?? 0);
}

/** The model to begin with. One that a local server passes on to a cloud is never taken unasked. */
export function firstChoice(listed: ModelInfo[]): ModelInfo | undefined {
  const calls = ({ capabilities }: ModelInfo): number => Number(capabilities.includes('tools'));
  return listed
    .filter((model) => canChat(model) && !model.cloud)
    .toSorted((a, b) => calls(b) - calls(a) || sizeRank(b) - sizeRank(a))[0];
}

/** Both profiles are set, since `strong` stands in for `fast` only when it is local. */
export function changesToBegin(endpoint: string, { name }: ModelInfo, local: boolean): SettingsChange[] {
  const value = { endpoint, model: name };
  return [
    { path: ['models', 'fast'], value: local ? { ...value, think: false } : value },
    { path: ['models', 'strong'], value },
  ];
}
