/** In both simplified and traditional characters. */

import type * as en from "../en/words.js";
import type { Differences } from "../fallback.js";

export const words: Differences<typeof en.words> = {
  numbers: { 一: 1, 二: 2, 两: 2, 兩: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 十一: 11 },
  size: { numerals: { 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7 }, unit: /[阶階]/ },

  cues: {
    letterBefore: /(?:(?:十字|[底顶頂色面])[做放]?[在朝于於]|[组組]别?) ?$/,
    namesLetter: /^[- ]?[面层層轴軸组組]/,
    roundBefore: /[周赛賽] $/,
    undoAfter: /^ ?(?:的逆|倒着|反着)/,
    firstStepAfter: /^ ?是十字/,
    // The bot itself says 最少步数 of any shortest solution.
    fewestMoves: /最少步(?![数數])/,
  },

  chat: {
    unspacedLetter: /\p{Script=Han}/u,
    scramble: /打[乱亂]/,
    step: /十字|底层|解法|[还還]原/,
    stepIs: /是/,
    isStep: /是/,
    andThen: /然后|再|接着/,
    labels: {
      scramble: /打[乱亂](?:公式)?/,
      solution: /解法|[还還复復]原|[复復][盘盤]/,
      time: /用[时時]|[时時][间間]|成[绩績]/,
    },
    repeat: /重[复復複]|连?做|[循迴][环環]/,
    times: /[次遍]/,
    cube: /魔方/,
    beforeSize: /今[天日]的?|每[日周]/,
  },

  wca: {
    puzzles: {
      pyraminx: /金字塔/,
      skewb: /斜[转轉]/,
      clock: /魔[表錶]/,
      megaminx: /五魔方|五魔/,
      fto: /(?:[转轉]面)?八面[体體]/,
    },
    tips: /小角/,
    events: { oh: /[单單]手?/, bf: /盲[拧擰解]?/, fm: /最少步[数數]?/, mbf: /多(?:[个個])?盲[拧擰]?/ },
    colours: { P: /紫/, I: /粉[红紅]?/, K: /黑/, A: /灰/ },
  },

  results: {
    dnf: /未完成|未[还還]原|失[败敗]/,
    dns: /未[开開]始|[弃棄][权權]/,
    average: /(?:(?:\d{1,2}|[三五]) ?次)?(?:去[头頭]?尾|去[头頭]去尾)?平均(?:成[绩績]|[时時][间間]|值)?/,
    attemptNumber: /第/,
    attemptUnit: / ?[次把]/,
    filler: /我的|成[绩績]|用[时時]|[时時][间間]|[单單]次|分[别別]|[是为為和]/,
    inTime: /[个個]|[用耗][时時]|[时時][间間]/,
    points: /分/,
    solutionLabel: /(?:最[终終])?(?:解法|答案)|最少步/,
    movesUnit: /步/,
  },

  notation: {
    label: /打[乱亂](?:公式)?|公式|解法/,
    timeList: /[详詳][细細]列表|[时時][间間]列表/,
    minutes: /分[钟鐘]?/,
    seconds: /秒[钟鐘]?/,
    secondsPoint: /秒/,
    triggers: { "L' U' L U": /左手公式/, "R U R' U'": /上左下右|右手公式/ },
    caseName: /[正反]?小[鱼魚]/,
  },

  cases: {
    nicknames: {
      "OLL 21": ["双小鱼"],
      "OLL 23": ["车灯"],
      // Tutorials disagree about which of the two is number 1.
      "OLL 26": ["反小鱼", "小鱼1", "小鱼2", "小鱼一", "小鱼二"],
      "OLL 27": ["小鱼", "正小鱼", "小鱼1", "小鱼2", "小鱼一", "小鱼二"],
      "Aa perm": ["三角换"],
      "Ab perm": ["三角换"],
      "E perm": ["四角换"],
      "H perm": ["对棱换"],
      "Ua perm": ["三棱换"],
      "Ub perm": ["三棱换"],
      "Z perm": ["邻棱换"],
      Dot: ["点"],
      "L shape": ["拐角", "小拐弯"],
      Line: ["一字"],
      "Adjacent corner swap": ["邻角换"],
      "Diagonal corner swap": ["对角换"],
      "OLL parity": ["OLL 特殊情况", "O特", "单棱翻", "翻棱", "特殊情况"],
      "PLL parity": ["PLL 特殊情况", "P特", "特殊情况"],
    },
    secondNames: { "CLL adjacent swap": ["邻角换"], "CLL diagonal swap": ["对角换"], "PLL parity": ["对棱换"] },
    cllFamilies: { AS: ["反小鱼"], Sune: ["小鱼"] },
    filler: /公式|魔方/,
    variants: "魚鱼 換换 對对 鄰邻 點点 稜棱 單单 階阶 雙双 車车 燈灯 彎弯 況况".split(" "),
  },

  stickers: {
    colours: { W: /白/, R: /[红紅]/, G: /[绿綠]/, Y: /[黄黃]/, O: /[橙橘]/, B: /[蓝藍]/ },
    colourSuffix: /色/,
    faces: { U: /[上顶頂]/, R: /右/, F: /[前正]/, D: /[下底]/, L: /左/, B: /[后後背]/ },
    faceSuffix: /面/,
  },

  compass: {
    clockwise: /[顺順](?:[时時][针針钟鐘]?|[钟鐘])?|正(?=[转轉向])/,
    anticlockwise: /[逆反](?:[时時][针針钟鐘]?|[钟鐘])?/,
    left: /左/,
    right: /右/,
    directionSuffix: /的?方?向/,
    rings: { inner: /最?[内內里裡裏][圈环環层層]?/, middle: /中[间間]?[圈环環层層]?/, outer: /最?外[圈环環层層]?/ },
    hourLabel: /指[针針]|天[轴軸]|[钟鐘][点點]|位置/,
    afterLabel: /[为為是在有]|指向/,
    hourUnit: /[点點](?:[钟鐘整]|的?(?:方向|位置)| 位置 )+|[时時]/,
    dots: /[亮圆圓光黄黃][点點球][数數]?|[点點格步][数數]/,
    counter: /[个個颗顆盏盞]/,
    dotsUnit: /[个個颗顆盏盞]?[格步灯燈球]|[个個颗顆盏盞][点點]?|[点點]亮(?![点點]| ?\d)/,
    hourOrDots: /[点點](?![数數])/,
    degrees: /度/,
    startOfEleven: /十/,
    eachPress: /每?[按转轉]?一[次下]|每[按转轉]?[次下]/,
    filler:
      /[旋转轉移][转轉动動]?|方向|指[针針向]?|天[轴軸]|位[置于於]|[点點]?亮[着著了起]?|[的在为為是有向往朝沿走处處]/,
    beforeGroups: /旋?[转轉][动動]?|[组組]合:?/,
    ringsInGroups: { i: /[内內][圈环環]?/, m: /中[圈环環]?/, o: /外[圈环環]?/ },
    and: /[和与與]/,
    usual: /(?:常[见見用规規]|通常|默[认認]|[预預][设設])的?(?:[组組]合)?/,
  },
  contest: {
    all: /(?:全部|所有)(?:[项項]目)?/,
    and: /[和与與及]/,
    units: {
      week: /[周週]|[个個]?星期/,
      day: /[天日]/,
      hour: /[个個]?小[时時]/,
      minute: /分[钟鐘]?/,
      second: /秒[钟鐘]?/,
    },
    periods: { week: /每(?:[周週]|[个個]?星期)/, day: /每[天日]/, hour: /每[个個]?小[时時]/ },
  },
};
