// What the app adds to the game: pictures, unfinished games, records and Today's puzzle.

import { common } from "./common.js";

const { moves } = common;

export const playPage = {
  picture: "Picture",
  pictures: { none: "Numbers", drawing: "Harbour", photo: "Photo" },
  choosePhoto: "Choose a photo…",
  photoHelp: "Or drop or paste one on the board. It never leaves this device.",
  notAPicture: (name: string): string => `“${name}” is not a picture that this browser can open.`,

  unfinished: "Unfinished games",
  levels: { daily: "Daily", other: "Other boards" },
  firstWin: "First win",
  newBest: "New best!",
  best: (time: string): string => `Best ${time}`,

  records: "Records",
  record: {
    time: "Best time",
    average: "Average of five",
    moves: "Moves over the shortest",
    pace: "Most moves a second",
    wins: (count: number): string => (count === 1 ? "1 win." : `${count} wins.`),
    trend: (percent: number): string =>
      percent
        ? `Lately ${Math.abs(percent)}% ${percent > 0 ? "faster" : "slower"}.`
        : "Holding steady.",
    none: "No records yet. Win a game without help to set the first.",
    explained:
      "The average is of your last five wins, without the best and the worst. Games with help do not count.",
  },

  daily: {
    title: "Today's puzzle",
    streak: (days: number): string => `${days}-day streak`,
    rule: "Win without help to add to your streak.",
    helped: "With help, it does not add to your streak.",
    line: (
      day: string,
      count: number,
      par: number | undefined,
      time: string,
      days: number,
    ): string =>
      `Tilepath ${day}: ${moves(count)}${par ? ` (par ${par})` : ""} in ${time}${days ? `, ${days}-day streak` : ""}`,
    copy: "Copy result",
    copied: "Copied",
    copyRefused: "Copy it by hand",
  },
};
