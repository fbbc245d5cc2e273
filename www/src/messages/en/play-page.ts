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
  bestTime: "That is your best time!",

  records: "Records",
  record: {
    time: "Best time",
    average: "Average of five",
    moves: "Moves over the shortest",
    pace: "Most moves a second",
    none: "No records yet. Win a game without help to set the first.",
    explained:
      "The average is of your last five wins, without the best and the worst. Games with help do not count.",
  },

  daily: {
    title: "Today's puzzle",
    puzzleOf: (date: string): string => `The puzzle of ${date}`,
    par: (count: number): string => `Par: ${moves(count)}, the fewest possible.`,
    streak: (days: number): string => `${days}-day streak`,
    helped: "Only a win without help adds to your streak.",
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
