import { quote, shortened } from "../../../core/sentences.js";
import type * as en from "../../en/puzzle/results.js";

const TIMES = "`12.34`、`1:02.33`、`12.34+2` 或 `DNF`";
const MULTI_BLIND = "还原个数、尝试个数和用时，如 `8/10 54:03`";
const LEGAL_MOVES = "`R U F L D B`、`Rw` 这样的双层转动和 `x y z`，都可以加 `'` 或 `2`";

export const results: typeof en.results = {
  problems: {
    "bad-result": ({ reason, found }) =>
      ({
        unreadable: `无法把 ${quote(found)} 读作成绩。请写成 ${TIMES}。`,
        zero: `${quote(found)} 的用时为零。没有开始的一次请写 \`DNS\`。`,
        "too-long": `${quote(found)} 超过了 24 小时的上限。`,
        penalty: `读不懂 ${quote(found)} 处的罚时。每次罚时为两秒：要加上罚时请写 \`12.34+2\` 或 \`12.34+4\`，已含罚时请写 \`14.34+\`。`,
        "wrong-sum": `${quote(found)} 两边不相等，请检查用时和罚时。`,
        "misplaced-average": `分不清 ${quote(found)} 处哪个是平均成绩。不必写平均，我会计算。`,
        "no-such-attempt": `${quote(found)} 像是序号，但这个项目没有这一次。如果它是用时的一部分，请去掉后面的空格。`,
        "repeated-number": `序号 ${quote(found)} 出现了两次，每个序号只能写一次。`,
        unnumbered: `分不清 ${quote(found)} 是第几次。请给每个成绩都写上序号，如 \`3. 12.34\`，或者都不写。`,
        "multi-blind": `${quote(found)} 不是完整的多盲成绩。请写出${MULTI_BLIND}。`,
        "too-fast": `对这么多魔方来说，${quote(found)} 太短了。分和秒请写成 \`54:03\`，一小时写成 \`60:00\`。`,
        cubes: `${quote(found)} 不对：一次可以尝试 2 至 99 个魔方，还原个数写在前面，如 \`8/10 54:03\`。`,
      })[reason],
    "no-results": ({ of }) =>
      ({
        times: `没有找到单次成绩。请写成 ${TIMES}。`,
        "multi-blind": `没有找到成绩。请写出${MULTI_BLIND}。`,
        moves: "没有找到转动。请写出解法，或者写 `DNF`。",
      })[of],
    "too-many-attempts": ({ limit }) => `这个项目只有 ${limit} 次机会，填写的成绩太多了。`,
    "over-time-limit": ({ cubes, minutes }) =>
      `${cubes} 个魔方的时限是 ${minutes} 分钟，罚时另计。请只计入时限内还原的魔方，并把时限填作用时。`,
    "illegal-move": ({ reason, found }) =>
      ({
        slice: `${quote(found)} 含有中层转动，而最少步不允许 \`M\`、\`E\`、\`S\`。请改写为两步转动加一次转体：\`M\` 即 \`R L' x'\`。`,
        amount: `最少步不允许 ${quote(found)}：转动后面只能加 \`'\` 或 \`2\`。`,
        unknown: `${quote(found)} 不是最少步的转动记号。可用的有 ${LEGAL_MOVES}。注释前请加 \`//\`。`,
      })[reason],
    "solution-too-long": ({ limit }) => `解法连同转体最多 ${limit} 步。`,
    "not-solved": () => "这些转动不能还原打乱。请检查后重试，或者填 `DNF`。",
    "derived-solution": () => "到这一步，解法已经倒着做完了一段打乱。WCA 规则不允许由打乱得来的解法。",
  },
  doubts: {
    "typed-results": ({ fork, found }) =>
      ({
        digits: `${quote(found)} 没有小数点或冒号，无法确定是多长时间。`,
        colons: `${quote(found)} 可能以百分秒结尾，也可能以小时开头。`,
        unit: `${quote(found)} 的单位可能是分，也可能是秒。`,
        numbering: `${quote(found)} 开头的数字可能是序号，也可能是用时。`,
        label: `${quote(found)} 后面的时间可能是第一次的成绩，也可能是平均成绩。`,
        dnf: "DNF 和它旁边的时间可能是同一次，也可能是两次。",
        commas: `${quote(found)} 中的逗号可能是小数点，也可能用来分隔成绩。`,
        plus: `${quote(found)} 后面的数字可能是罚时，也可能是另一次成绩。`,
      })[fork],
    "earlier-results": ({ earlier }) =>
      `已有成绩是 \`${earlier.join(", ")}\`，而这次填写的不是完整的一组。只改其中一次，请写上序号，如 \`2. 12.34\`。`,
    "solution-notation": () =>
      "按 WCA 规则，`r` 就是 `R`，括号没有意义，这样读不能还原打乱；按魔友平时的写法读则可以。",
  },
  meanings: {
    attempts: ({ attempts, sample, joining }) => {
      const entry = `\`${attempts.join(", ")}\``;
      if (!joining) return [shortened(sample ?? attempts.join(", "), 27), `提交 ${entry}。`];
      const [verb, name, sentence] = {
        add: ["追加", "追加到已有成绩", `追加后的成绩是 ${entry}。`],
        replace: ["替换为", "替换已有成绩", `把已有成绩替换为 ${entry}。`],
      }[joining];
      return [sample ? shortened(`${verb} ${sample}`, 24) : name, sentence];
    },
    solution: ({ wide, niss, moves, length }) => [
      wide && niss ? "双层转动和 NISS" : wide ? "双层转动" : "NISS 括号",
      `提交 \`${moves}\`，共 ${length} 步。`,
    ],
  },
  notes: {
    "multi-blind-dnf": ({ solved, attempted }) =>
      `${solved}/${attempted} 记为 DNF：至少要还原两个，且不少于尝试个数的一半。`,
    "already-entered": ({ next }) =>
      `这些成绩已经提交过，没有改动。${next ? `如果是成绩相同的新一次，请在前面加上 \`${next}.\` 和空格。` : ""}`,
    "other-average": ({ stated, average }) => `你写的平均是 ${stated}，但按 WCA 规则，这些成绩的平均是 ${average}。`,
    "lower-case": () => "小写字母已按 WCA 规则读取：`r` 就是 `R`，不是双层转动。",
    "brackets-ignored": () => "已按 WCA 规则忽略括号。",
    "other-count": ({ stated, length }) => `你写的是 ${stated} 步，但成绩是 ${length} 步：每个转动照写计步，转体不计。`,
  },
};
