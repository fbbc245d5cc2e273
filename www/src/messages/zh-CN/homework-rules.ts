import type { homeworkRules as en } from "../en/homework-rules.js";

const depthFirst = "按深度优先搜索，每个节点的后继按生成的先后依次尝试。";
const rounds = "每轮不保留上一轮的节点，但计数累加。";
const byBoard = "棋盘最小者（逐行比较，空格记为 0）";
const manhattan = "各数码与其目标位置相差的行数与列数之和";
const sequence = "顺序得分：沿外圈顺时针，后继数码与目标中不同的每个数码记 2 分，中心有数码记 1 分";

export const homeworkRules: typeof en = {
  moves: (order) =>
    `每一步把空格向上（U）、下（D）、左（L）或右（R）移动一格，代价为 1。扩展节点时，按 ${order.join("、")} 的顺序生成它的全部后继。`,
  algorithms: {
    bfs: () => "每次取出 OPEN 表中最早放入的节点。",
    dfs: ({ depthLimit = Infinity }) =>
      depthLimit === Infinity ? depthFirst : `${depthFirst}深度达到 ${depthLimit} 的节点不再扩展。`,
    iddfs: () =>
      `${depthFirst}达到深度界限的节点不再扩展。界限从 1 开始，每重新搜索一轮加 1。${rounds}`,
    ucs: () => "每次从 OPEN 表取出 g 最小的节点，g 是从初始状态走过的步数。",
    greedy: () => "每次从 OPEN 表取出 h 最小的节点。",
    astar: () => "每次从 OPEN 表取出 f 最小的节点。",
    idastar: () =>
      `${depthFirst}取出的节点若 f 超过阈值，则既不测试也不扩展。阈值起初为初始状态的 f，每重新搜索一轮，改为上一轮超过阈值的最小 f。${rounds}`,
    bidirectional: () =>
      "把初始状态和目标状态依次放入同一个 OPEN 表（都不算生成），每次取出最早放入的节点。两侧各自判重。",
    rbfs: () =>
      "从初始节点起，扩展取出的节点。每个后继保存自身的 f 与父节点所存 f 中的较大者。把后继按所存 f 排序，相等者保持现有次序。若第一个超过上限（初始时无上限），返回它的 f；否则取出它，以当前上限与第二个的 f 中的较小者为它的上限，保存它的返回值，再重新排序。没有后继的节点返回无穷大。节点每扩展一次都计数。",
    beam: ({ beamWidth }) =>
      `依次取出本层的节点，再把它们的全部后继按 h 排序（相等时先生成的在前），前 ${beamWidth} 个作为下一层。其余的仍算已生成、已出现。`,
    "hill-climbing": () =>
      "取 h 最小的后继，相等时取先生成的。若它的 h 不小于当前节点的 h，则停止，没有找到路径。",
  },
  priority: (weight) => `f = g + ${weight === 1 ? "" : `${weight}·`}h，g 是从初始状态走过的步数。`,
  means: (name, measure) => `${name} 为${measure}。`,
  blankIsNoTile: "空格不算数码。",
  formula: (formula) => `h = ${formula}，保留六位小数。`,
  calls: {
    tiles: "tiles(E) 为各数码的 E 之和，其中比较式成立时为 1，否则为 0。",
    blank: "blank(E) 为空格的 E，其中比较式成立时为 1，否则为 0。",
    dx: "dx 为它与目标位置相差的列数。",
    dy: "dy 为它与目标位置相差的行数。",
    tile: "tile 为它的编号，空格为 0。",
    pattern: "pattern(…) 为使这些数码和空格回到目标位置的最少步数。",
    additive: "additive(…) 为其他数码的移动不计时，使这些数码和空格回到目标位置的最少步数。",
  },
  heuristics: {
    zero: " 0",
    misplaced: "不在目标位置的数码个数",
    manhattan,
    euclidean: "各数码到其目标位置的直线距离之和",
    gaschnig: "允许空格与任意数码交换时，到达目标所需的最少交换次数",
    "linear-conflict": `${manhattan}，再加上 2k，k 是为使每行、每列中本属该行（列）的数码次序正确而至少要移走的数码数`,
    sequence,
    nilsson: `${manhattan}，再加上 3 ×（${sequence}）`,
  },
  ties: {
    "lowest-h": "相等时取 h 最小者，仍相等则取最先生成者。",
    "lowest-g": "相等时取步数最少者，仍相等则取最先生成者。",
    oldest: "相等时取最先生成者。",
    newest: "相等时取最后生成者。",
    board: `相等时取${byBoard}，仍相等则取最先生成者。`,
    "lowest-g-board": `相等时取步数最少者，其次取${byBoard}，仍相等则取最先生成者。`,
  },
  goalTests: {
    generate: (passes) => `一旦生成的后继${passes}，立即停止，不再生成其余后继。`,
    expand: (passes) => `取出的节点${passes}时停止，该节点不算被扩展。`,
  },
  isGoal: "是目标状态",
  meets: "与另一侧的某个节点状态相同",
  duplicates: {
    none: "保留所有后继，即使它的状态出现过。",
    parent: "只丢弃退回上一步的后继。",
    path: "只丢弃与自己某个祖先状态相同的后继。",
    closed:
      "取出的节点放入 CLOSED 表；若其状态已在表中，则跳过。只丢弃状态已在 CLOSED 表中的后继。",
    all: "后继若与初始状态或任何已保留节点的状态相同，则丢弃。",
  },
  replace: "但若它的 g 比原有节点小，则保留它，并删去原有节点。",
  nodeLimit: (limit) => `生成的节点数达到 ${limit} 时放弃搜索。`,
};
