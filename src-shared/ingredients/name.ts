import { anyOf } from '../units/index.ts';

const ADVERB =
  'very|finely|thinly|roughly|coarsely|freshly|lightly|loosely|firmly|tightly|thickly|well|gently|fresh(?= (?:grated|squeezed))';
const PREPARED =
  'chopped|minced|diced|sliced|grated|shredded|crushed|melted|softened|beaten|peeled|cubed|crumbled|packed|squeezed|toasted|cooked|mashed|sifted|hulled|shucked|poached|slivered|strained|hard-cooked|soft-boiled|boned|skinned|scrubbed|soaked|bruised|pounded|milled|defrosted|warmed|cooled|sieved|deboned|flaked(?! (?:almonds|sea|salt))|shelled|halved|quartered|torn|julienned|drained|rinsed|trimmed|seeded|deseeded|cored|snipped|shaved|smashed|cracked|thawed|chilled|washed|cleaned|deveined|steamed|boiled|hard-boiled|hard boiled|pureed|puréed|blanched|stemmed|whisked';
const SIZE =
  '(?:extra[ -])?(?:large|medium|small|big|lg|md|med|sm)(?:[ –-]sized?)?(?:(?:[ -]to[ -]| or |-)(?:large|medium|small))?(?![ -](?:grain|curry|dry|sherry|curd))';

/** How the cook treats the thing, or how big it is, written before its name. "Ground cumin" is what one buys, so it stays. */
const LEADING_NOTE = new RegExp(
  `^(?:(?:(?:${ADVERB})[ -])*(?:${PREPARED})(?! (?:tomatoes|bread|sesame oil|red pepper flakes))|(?:freshly|finely|coarsely) ground|${SIZE}|very(?= ${SIZE})|(?:finely|thinly) cut|heaped|heaping|level|or more|each|lukewarm|room[ -]temperature|optional:?)(?:,? (?:and|or) (?=(?:${ADVERB}|${PREPARED}|ground) )|,? )`,
  'i',
);
/** The same after a word that belongs to the name: "fresh chopped parsley" is fresh parsley. */
const INNER_NOTE = new RegExp(
  `(?<=^(?:fresh|ripe|raw|whole|mixed|assorted)),? ((?:(?:${ADVERB}) )?(?:${PREPARED}|${SIZE}))(?= (?!and |or ))`,
  'i',
);
const TO_TASTE = anyOf(({ toTaste }) => toTaste);
const TRAILING_NOTE = new RegExp(
  ` (?:(?:or |and )?(?:more )?${TO_TASTE}|to (?:serve|garnish|finish|decorate)|for |plus |such as |preferably |at room temperature|cut in|from |(?:mixed|dissolved|soaked|combined|whisked) (?:with|in) |if |optional$|divided$|or (?:about )?\\d|[-–—] |(?:(?:${ADVERB}) )*(?:${PREPARED})(?:$| and | in| with | of )|(?:picad|rallad|trocead|pelad)(?<!carne picad|queso rallad|pan rallad)[oa]s?$)| ?(?=\\p{sc=Han})${TO_TASTE}$`,
  'iu',
);

/** Words that describe a thing and cannot name one, so a comma after them does not end the name. */
const ONLY_DESCRIBES =
  /^(?:(?:boneless|skinless|bone-in|skin-on|fresh|ripe|firm|raw|whole|dried|cold|warm|hot|soft|plain|unsalted|unsweetened|sweet|fine|thin|thick|lean|dry|natural|organic|good-quality|full-fat|low-fat|reduced-fat|fat-free|low-sodium|reduced-sodium|pitted|mixed|black|brown|dark|light|salted|unbleached|leafy|creamy|smooth|crisp|strong|coarse|frozen|young|tender|mild|tart|juicy|crusty|stale|ground|toasted|roasted|red|green|yellow|white|large|small|medium)[, ]*)+$/i;

/** "Olive, canola or peanut oil" is one name. */
const CHOICE = new RegExp(
  `^[\\p{L}-]+(?:, (?!${ADVERB}|${PREPARED}|or |to |for |plus )[\\p{L}-]+){1,4},? (?:or|and) [^,;]+`,
  'iu',
);

const CONNECTOR = new RegExp(`^${anyOf(({ of }) => of)}(?: |(?<!\\w))`, 'iu');
const BRACKETS = /\(([^()]*)\)|\[([^[\]]*)\]/g;

/** Parts what one buys from what is said about it. */
export function splitName(text: string): { name: string; notes: string[] } {
  const asides = [...text.matchAll(BRACKETS)].map(([, round, square]) => round ?? square ?? '');
  let rest = tidy(text.replace(BRACKETS, ' ')).replace(CONNECTOR, '');

  let leading = '';
  for (let found = LEADING_NOTE.exec(rest); found; found = LEADING_NOTE.exec(rest)) {
    leading += found[0];
    rest = rest.slice(found[0].length);
  }
  const inner = INNER_NOTE.exec(rest)?.[1] ?? '';
  rest = rest.replace(INNER_NOTE, '');
  const end = endOfName(rest);
  const name = tidy(rest.slice(0, end));
  if (!name) return { name: tidy(text), notes: [] };
  return { name, notes: [leading, inner, rest.slice(end), ...asides].map(tidy) };
}

function endOfName(text: string): number {
  const choice = CHOICE.exec(text)?.[0].length ?? 0;
  const comma = [...text.matchAll(/[;,](?!\d)/g)].find(
    ({ index }) => index >= choice && !ONLY_DESCRIBES.test(text.slice(0, index)),
  );
  const clause = text.slice(0, comma?.index);
  return TRAILING_NOTE.exec(clause)?.index ?? clause.length;
}

function tidy(text: string): string {
  return text
    .replace(/ {2,}/g, ' ')
    .replaceAll(' ,', ',')
    .replace(/^[ ,;:./*–—-]+|[ ,;:.*–—-]+$/g, '');
}
