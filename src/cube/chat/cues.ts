/** What the words around some moves say about them. */

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

const COLOUR = anyOf("white yellow red orange green blue");
const STEP = anyOf(`
  x{0,2}-?cross(?:es)? pairs? blocks? squares? f2l oll pll cll cmll eo(?:line|cross)? layer face inspection
  solution solve recon(?:struction)? 十字 底层 解法 [还還]原
`);

/** What a letter may be the name of, or the place of: "group B", "cross on D". */
export const LETTER_BEFORE = new RegExp(
  `(?:\\b${anyOf("group plan option round heat set team tier grade class part type level room station table case letter")}` +
    `|\\b(?:${STEP}|${COLOUR}|top|bottom|front|back|cent(?:re|er)s?|buffer|hold(?:ing)?|start(?:ing)?)` +
    `(?: ${anyOf("it is goes was built")})? ${anyOf("on in at to as from")}(?: the)?(?: [URFDLB] (?:or|and))?` +
    `|\\b(?:top|bottom|front) is|\\ban` +
    `|(?:十字|[底顶頂色面])[做放]?[在朝于於]|[组組]别?) ?$`,
  "i",
);
/** These stand beside moves too, so they only claim a letter that a scramble has to spare: "Scramble B", "F in the chat". */
export const SPARE_BEFORE = /\b(?:for|a|the|scramble(?= [BD]$)) \S+$/i;
export const SPARE_AFTER = /^ (?:in|of|on|at|to|first|scramble|is free)\b/i;
/** Around moves that are to be undone. */
export const UNDO_BEFORE = /(?:\b(?:inverse|reverse|opposite) of|\b(?:invert|reverse|undo))[ :]*$/i;
export const UNDO_AFTER = /^[ ,(]*(?:but )?(?:backwards?|in reverse|reversed|inverted)\b|^ ?(?:的逆|倒着|反着)/i;
/** What a round's number may follow: "week 12 R2". */
export const ROUND_BEFORE =
  /(?:\b(?:week|wk|day|comp|competition|contest|open|season) ?#?\d{0,4}|\b20\d\d|[周赛賽]) $/i;
/** "U perm", "D面": these words never stand alone. */
export const NAMES_THE_LETTER = /^[- ]?(?:perms?\b|[面层層轴軸组組])/i;
/** "D face", but also "cross is easy" after a scramble that ends in D. */
export const MAY_NAME_THE_LETTER = new RegExp(
  `^[- ]${anyOf("faces? layers? sides? slices? moves? turns? cross axis cent(?:re|er)s? case shape rotations? tier")}\\b`,
  "i",
);

/** Around `u` and `r`, where they stand for "you" and "are". */
export const YOU_BEFORE = /\b(?:can|could|would|will|thanks?|love|if|how|what|where|why|who|r|are) $/i;
export const YOU_AFTER = new RegExp(
  `^ ${anyOf("will won't can can't could should would might must know see think get got have need guys r are u you we they kidding sure serious tho")}\\b`,
  "i",
);

/** Words that lead up to moves or follow them, and that take no letter of their own. */
const BESIDE_MOVES = new RegExp(
  `^${anyOf(`
    scrambles? scrambled setup moves algs? algorithm sequence solution cube one this that it it's here here's there
    is was are were be has had goes gives gave got gets? took makes looks seems sounds felt feels
    try tried trying solve solved solving do does did done doing use used using apply draw check see have like need want
    on in at of to for from with without after before about by out up as than
    and then but so or because if when while which what what's how how's why who where
    i i'm me my we us you your u he she they anyone anybody someone somebody everyone guys all any no not the a an
    can could would will should please pls plz thanks thank thx ty cheers hi hey hello help ok okay yes lol lmao haha wow
    good nice great easy hard lucky new next last first another again now today today's tonight yesterday daily weekly
    just really very too also still maybe instead enjoy gl glhf pb xd f2l oll pll top front fmc oh bld \\d[x×]\\d(?:[x×]\\d)?
  `)}$|^\\p{Script=Han}`,
  "iu",
);

export function standsBesideMoves(word: string): boolean {
  return BESIDE_MOVES.test(word);
}

/** Moves that these introduce or follow are a step of a solve, and no scramble. */
export const STEP_BEFORE = new RegExp(`(?<![a-z])${STEP}(?: ?\\d)?(?: is| was|:| =| -|是)[ \\n]*$`, "i");
export const STEP_AFTER = new RegExp(
  `^ ?(?:[-(=] ?|(?:is|was|for|gives|solves) (?:the|my) (?:\\w+ )?|是)?(?!solve)${STEP}(?![a-z])`,
  "i",
);
/** The end of a long sequence may be a first step: "… R' F D is the cross". */
export const FIRST_STEP_AFTER = /^ (?:is|was|for|solves) (?:the|my) (?:\w+ )?(?:x{0,2}-?cross|block)\b|^ ?是十字/i;

/** Between two sequences, of which the second may go on from the first. */
export const THEN = /^[\p{Cc} ,.;]*(?:(?:and )?then(?: do)?|and|plus|followed by|然后|再|接着)[\p{Cc} ,]*$/iu;

export const SCRAMBLE_BEFORE = /(?:scramble|打[乱亂])(?: ?#?\d{1,3})?\W*$/i;
/** Even a short sequence is the scramble after this, as in the bot's own replies, where it follows the solution. */
export const SCRAMBLE_LABEL_BEFORE = /(?:scramble|打[乱亂])(?: ?#?\d{1,3})? ?:\W*$/i;

/** The bot itself says 最少步数 of any shortest solution. */
export const FEWEST_MOVES = /\bFMC\b|\bfewest[ -]moves?\b|\b(?:333|3x3(?:x3)?) ?fm\b|最少步(?![数數])/i;

const ENGLISH = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
const CHINESE = [..."两三四五六七八九十"];
const NUMBER = `\\d{1,4}|${ENGLISH.join("|")}|[二${CHINESE.join("")}]`;
const IN_WORDS = `(${NUMBER})(?: or \\w+)? ?(?:times?\\b|reps\\b|x(?![\\w'])|[×次遍])|(twice|thrice)\\b`;

const AFTER = new RegExp(
  `^[ ,(]*(?:(?:and )?(?:repeat(?:ed)?|done|do)(?: it| this| that)?|for|重[复復複]|连?做|[循迴][环環])? ?(?:${IN_WORDS}|(?!x2)[x×*] ?(\\d{1,4})(?![\\w'.]))`,
  "i",
);
const BEFORE = new RegExp(`(?<![\\w.])(?:${IN_WORDS}|(?<=^|\\s)(\\d{1,3}) ?\\*)[ :]*$`, "i");
/** Whoever tried a scramble three times scrambled it once each time. */
const ATTEMPTED = /\b(?:tried|try|solved?|attempt(?:ed)?|failed|dnf'?d|got|had)\b[\w :]*$/i;

/** How often the sentence says that moves are made, given its text before and after them. */
export function timesAround(before: string, after: string, isScramble: boolean): number | undefined {
  const [, number, adverb, digits] = AFTER.exec(after) ?? BEFORE.exec(before) ?? [];
  const said = (number ?? adverb ?? digits)?.toLowerCase();
  if (said === undefined || (isScramble && ATTEMPTED.test(before))) return undefined;
  const spelled = [ENGLISH, CHINESE, ["二"], ["twice", "thrice"]].find((words) => words.includes(said));
  const times = spelled ? spelled.indexOf(said) + 2 : Number(said);
  return times > 1 ? times : undefined;
}
