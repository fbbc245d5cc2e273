import type { errors as en } from "../en/errors.js";

const shape = (size: string): string => size.replace("x", "×");

/** The options that people type in the page: the name of each, and what it takes. */
const OPTIONS: Record<string, [string, string] | undefined> = {
  goal: ["目标状态", " standard、blank-first、spiral 或一个棋盘"],
  size: ["尺寸", "行数×列数（如 3x4），且在此功能支持的范围内"],
  order: ["扩展顺序", " U、D、L、R 各一次"],
  weight: ["权重", "不小于 0 的有限数"],
  heuristic: ["启发函数", "适用于此棋盘的函数名或公式"],
  distance: ["距离", "此棋盘能达到的步数，且棋盘不超过 10 格"],
};

/** The `verdict`, with the tiles in place of its `%`. Nothing if there are none. */
function fault(tiles: number[], verdict: string): string[] {
  const named = tiles.slice(0, 8).map((tile) => tile || "空格");
  const more = tiles.length > named.length ? ` 等 ${tiles.length} 个` : "";
  return tiles.length ? [verdict.replace("%", named.join("、") + more)] : [];
}

export const errors: typeof en = {
  atPlace: (text, line, column) => `第 ${line} 行${column ? `第 ${column} 个字符` : ""}：${text}`,
  sentence: (text) => `${text}。`,
  translation: {
    reasons: {
      empty: () => "这里没有棋盘，请按行写出，例如 1 3 0/4 2 5/7 8 6",
      "bad-token": ({ token }) => `“${token}”不是方块，请使用整数，并用 0 表示空格`,
      "bad-move": ({ token }) => `“${token}”不是移动，请使用 U、D、L、R 或上、下、左、右`,
      "bad-value": ({ what, value }) => `${what} 不能是 ${value}`,
      "board-too-large": ({ rows, cols }) => `${rows}×${cols} 的棋盘太大，最多 10 行 10 列`,
      "board-too-small": ({ rows, cols }) => `${rows}×${cols} 的棋盘太小，至少要 2 行 2 列`,
      "cell-count": ({ size, found }) => `${found} 个格子不能组成 ${shape(size)} 的棋盘`,
      "row-length": ({ row, found, expected }) =>
        `棋盘第 ${row} 行应有 ${expected} 个格子，现在有 ${found} 个`,
      "no-shape": ({ found }) =>
        `${found} 个格子不能组成棋盘，算上空格，八数码有 9 个，十五数码有 16 个`,
      "lost-blank": ({ row }) => `棋盘第 ${row} 行少一个格子，也没有空格，请在空格的位置写 0`,
      "missing-row": ({ rows, side }) =>
        `缺少一行：这些方块属于 ${side}×${side} 的棋盘，应有 ${side} 行，现在只有 ${rows} 行`,
      "empty-cell": () => "这个格子前面有一个留空的格子，但空格已经在别处",
      "lost-separator": () => "其他格子前面都有分隔符，这个格子前面却没有",
      "bad-label": ({ text }) =>
        `“${text}”没有给出棋盘，请按行写出，或将目标写作 standard、blank-first 或 spiral`,
      "not-alone": ({ size }) =>
        `这个 ${shape(size)} 的棋盘旁边还有别的数字或文字，可能并不完整，请给出尺寸，或把它单独成行`,
      "too-many-cells": ({ found }) => `${found} 个格子太多，最多 10 行 10 列`,
      "text-too-long": () => "文本太长，不能超过 1 MB",
      "not-text": () => "这不是文本文件，请另存为 UTF-8 编码的纯文本或 CSV",
      "not-utf8": () => "文件不是 UTF-8 编码，请另存为 UTF-8，或直接粘贴其中的文字",
      "too-many-numbers": () => "棋盘之外的数字太多，不能超过 10,000 行",
      "too-many-bad-boards": () => "有错的棋盘已比正确的多出 10,000 个，其余内容不再读取",
      "too-many-moves": () => "步数太多，不能超过 1,000,000 步",
      "trace-too-long": () => "输出太长，请只取开头部分，不超过 1,000,000 个棋盘和 50 MB",
      "bad-tiles": ({ repeated, outOfRange, missing }) =>
        [
          ...fault(repeated, "% 重复出现"),
          ...fault(outOfRange, "% 超出范围"),
          ...fault(missing, missing[0] ? "缺少 %" : "缺少%"),
        ].join("，"),
      "ambiguous-shape": ({ shapes, withBlank }) =>
        `棋盘可能是 ${shapes.map(shape).join(" 或 ")}，请给出尺寸，或分行书写${
          withBlank ? `；如果是 ${shape(withBlank)}，请在空格的位置写 0` : ""
        }`,
      "ambiguous-arrow": () => "→ 既可能是移动，也可能是分隔符，请用空格或逗号分隔各步",
      "move-count": ({ stated, found }) => `写明的步数是 ${stated}，实际却有 ${found} 步`,
      "two-readings": ({ first, second }) =>
        `棋盘可能是 ${first}，也可能是 ${second}，请把它单独写成一行`,
      debris: () => "这个棋盘旁边有多余的符号或不成对的括号，可能缺了一部分",
      pieces: () => "这些数字像是题目的一部分，却组不成棋盘：请改正或删去",
      "lone-board": () => "这一行只有一个棋盘，而相邻的行都有初始状态和目标状态",
      "extra-board": () => "棋盘多了一个，请给出一个初始状态和至多一个目标状态",
      "wrong-size": ({ expected, found }) =>
        `给出的尺寸是 ${shape(expected)}，棋盘却是 ${shape(found)}`,
      "goal-size": ({ start, goal }) => `初始状态是 ${shape(start)}，目标状态却是 ${shape(goal)}`,
      "illegal-move": ({ number, move }) => `第 ${number} 步（${move}）会把空格移出棋盘`,
      "illegal-tile": ({ number, tile }) => `第 ${number} 步移动的方块 ${tile} 不与空格相邻`,
      "illegal-board": ({ number }) => `第 ${number} 步的棋盘不能由前一个棋盘一步得到`,
      "bad-option": ({ option, value, label }: { option: string; value: string; label?: string }) =>
        `${label ?? OPTIONS[option]?.[0] ?? `${option} `}不能是“${value}”${
          OPTIONS[option] ? `，应为${OPTIONS[option][1]}` : ""
        }`,
    },
    notes: {
      "number-as-blank": ({ number }) => `已将 ${number} 视为空格`,
      "letter-as-blank": ({ text }) => `已将 ${text} 视为空格`,
      "empty-as-blank": () => "已将留空的格子视为空格",
      "tiles-from-zero": () => "已将方块视为从 0 开始编号，-1 为空格",
      "empties-ignored": () => "已忽略留空的格子",
      "size-line": ({ size }) => `已将尺寸读作 ${shape(size)}`,
      "leading-number": ({ number }) => `已将 ${number} 视为数量或编号`,
      skipped: ({ text }) => `已跳过“${text}”`,
      "hash-comment": () => "已将 # 视为注释的开头",
      "goal-second": () => "已将第二个棋盘视为目标状态",
      "goal-first": () => "已将第一个棋盘视为目标状态",
      "path-ends": ({ number }) => `已将这 ${number} 个棋盘读作从初始状态到目标状态的路径`,
      "path-skipped": () => "已跳过从初始状态到目标状态的路径",
      "side-by-side": () => "已读作并排的两个棋盘",
    },
  },
};
