import type { ChatRequest, Message, Model, Models } from '#main/models/index.ts';
import type { Attachment } from '#shared/attachments.ts';
import { fitDocuments } from './documents.ts';
import { readGist } from './files.ts';

/** A request that only names what was attached to it. How that is shown depends on the model. */
export type Said = Extract<Message, { role: 'user' }> & { attached?: Attachment[] };

interface Shown {
  request: ChatRequest;
  /** A sentence for each document that was shortened. */
  cuts: string[];
}

async function show(home: string, model: Model, request: ChatRequest): Promise<Shown> {
  const cuts: string[] = [];

  async function showIn({ attached = [], ...said }: Said): Promise<Message> {
    if (attached.length === 0) return said;
    const files = attached.map(({ id, name, kind }) => {
      const gist = kind !== 'image' || model.sees ? readGist(home, id) : undefined;
      return {
        name,
        kind: !gist?.length ? 'unseen' : kind === 'image' ? kind : 'document',
        gist: gist ?? Buffer.of(),
      };
    });
    const { image = [], document = [], unseen = [] } = Object.groupBy(files, ({ kind }) => kind);
    const notes = unseen.map(
      ({ name }) => `(The user attached ${JSON.stringify(name)}, which you cannot see.)`,
    );
    const images = image.map(({ gist }) => ({
      type: 'image/jpeg' as const,
      base64: gist.toString('base64'),
    }));
    const text = [...notes, said.text].filter(Boolean).join('\n');
    const documents = document.map(({ name, gist }) => ({ name, text: gist.toString() }));
    const fitted = await fitDocuments(
      model,
      request,
      { ...said, text, ...(images.length > 0 && { images }) },
      documents,
    );
    cuts.push(...fitted.cuts);
    return fitted.message;
  }

  const showAll = (messages: Message[]): Promise<Message[]> =>
    Promise.all(messages.map(async (message) => (message.role === 'user' ? showIn(message) : message)));
  const history = request.history && {
    ...request.history,
    turns: await Promise.all(request.history.turns.map(showAll)),
  };
  return { request: { ...request, history, turn: await showAll(request.turn) }, cuts };
}

/** The same models, each given the attachments that a request names in the form that it can take. */
export function showingAttachments(models: Models, home: string): Models {
  return {
    ...models,
    async open(profile, signal) {
      const model = await models.open(profile, signal);
      return {
        ...model,
        async *stream(asked) {
          const { request, cuts } = await show(home, model, asked);
          for (const text of cuts) yield { type: 'cut', text };
          yield* model.stream(request);
        },
        warm: async (asked) => model.warm((await show(home, model, { ...asked, turn: [] })).request),
      };
    },
  };
}
