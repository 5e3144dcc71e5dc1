/** What a stretch of a request is for. training/README.md says what each role covers. */
export type Role =
  | 'what'
  | 'when'
  | 'to'
  | 'name'
  | 'who'
  | 'where'
  | 'count'
  | 'limit'
  | 'diet'
  | 'except'
  | 'alert'
  | 'wrong';

/** The thing that was last spoken of, which "it" and "that" mean. */
export interface Subject {
  what: string[];
  /** Tells it from others of its name. */
  when?: string;
}

/** One part of a request, as a tool takes its arguments from it. Whatever the tool does not take is left over. */
export interface Said {
  text: string;
  /** The same, for a tool that takes all of it. */
  whole: () => string;
  /** These roles say nothing that the tool needs. It gives the same, to take the others from. */
  skipping: (...roles: Role[]) => Said;
  /** The first span of a role. */
  one: (role: Role) => string | undefined;
  /** The thing, for a tool that takes one and keeps its words as a title. */
  title: () => string | undefined;
  /** Every span of these roles, in the order in which they were said. */
  all: (...roles: Role[]) => string[];
  /** The same as one text, since a day and its hour can be said apart. */
  joined: (...roles: Role[]) => string | undefined;
  /** The first span of a role as `reader` reads it, such as a number. One that it cannot read is left over. */
  read: <Value>(role: Role, reader: (words: string) => Value | null | undefined) => Value | undefined;
  /** The things that it names, or else those that were last spoken of. */
  things: () => Subject;
  subject: Subject | undefined;
  /** It leans on what was said before. */
  follows: boolean;
}
