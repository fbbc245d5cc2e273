export const app = {
  title: "Tilepath: the sliding-tile puzzle",
  /** On the button that switches to this language. */
  languageName: "English",
  tabs: { label: "View", play: "Play", lab: "Lab" },
  pages: {
    lab: "Search",
    compare: "Compare",
    heuristics: "Heuristics",
    explain: "Check my program",
    homework: "Homework",
  },
  dismiss: "Dismiss",
  notices: {
    damagedLink: "This link is damaged, so its puzzle could not be opened.",
    newerLink: "This link was made by a newer Tilepath, so its puzzle could not be opened.",
    damagedSave: "Some of your saved work could not be read, so that part starts afresh.",
    newerSave:
      "Your saved games are from a newer Tilepath. They are kept, and this game is not saved.",
    lostPhoto: "Your photo could not be kept in this browser.",
    noStorage: "This browser will not save your work. Help can save it to a file.",
    pageFailed: "That page could not be loaded. Check the connection, and reload.",
  },
  share: {
    title: "Share",
    what: "What to share",
    onScreen: "As on screen",
    fresh: { play: "Fresh puzzle", lab: "From the first step" },
    link: "Link",
    local:
      "This address is local, so others cannot open it. Send them the offline app, or put that file on a website.",
    forTeachers:
      "This link is for teachers: it opens the set with its answer key. Give students the printed problems.",
    unsent:
      "The list of boards is too long for a link, which has all the rest. Send the list with it.",
    embed: "HTML for your own page",
    snippet: "Embed in a page",
    controls: "Controls",
    controlSets: { full: "All", playback: "Playback only", none: "None" },
    snippetHelp: (script: string): string =>
      `Put ${script} beside your page, and paste these lines into the page.`,
    frame: "Embed where scripts are not allowed",
    copy: "Copy",
    copied: "Copied",
    copyRefused: "The browser refused. The text is selected: copy it yourself.",
    script: "Download the script",
    downloadFailed: "The file could not be fetched. Check the connection, and try again.",
    offlineApp: "Download the offline app",
  },
  help: {
    title: "Help",
    play: [
      [
        "The game",
        "Slide the tiles until they match the small goal board. Tap or drag any tile in line with the blank, or use the arrow keys. Ctrl+Z takes a move back.",
      ],
      [
        "When you are stuck",
        "Hint shows the next move. Teach me takes you through it a row at a time, as people solve it. Solve plays the shortest solution that it can find.",
      ],
      [
        "A real puzzle",
        "Press Edit board, choose its size and tap its tiles in reading order. Solve then gives one step at a time.",
      ],
      [
        "Getting faster",
        "Wins without help set your records. Today's puzzle is the same for everyone. New game has other sizes, and your unfinished games.",
      ],
    ],
    lab: [
      [
        "Watching a search",
        "Choose an algorithm and press Step, or an arrow key. Each step takes a node from OPEN, adds its successors to the tree, and moves it to CLOSED. Press a node to see its g, h and f.",
      ],
      [
        "Doing it yourself",
        "In Your turn you choose each node, and the lab says why a choice is wrong. Heuristics checks an h that you write. Check my program finds the first wrong step in your own program's output.",
      ],
      [
        "A whole search",
        "Run to end draws a large search as a map. Versus races two searches side by side.",
      ],
      [
        "Your course's rules",
        "Books differ on the order of moves, when to test for the goal, and what to do with duplicates. Set these under Rules to get your book's counts.",
      ],
      [
        "Your own board",
        "Paste it anywhere on the page, in almost any form, such as 283164705 or rows of numbers with 0 for the blank.",
      ],
      [
        "For a report or a class",
        "Compare runs several searches on one board or many. Export saves the tree as a picture. Share gives a link to this very step, or a tag for your own page. Homework sets and marks a problem for each student.",
      ],
    ],
    manual: "The full manual is in the docs folder of Tilepath's source.",
  },
  backup: {
    title: "Your saved work",
    about:
      "Your games, records, searches and homework sets are saved in this browser, and nowhere else. A file keeps them safe, and takes them to another device. Opening one adds to what is here.",
    save: "Save everything to a file",
    open: "Open a saved file…",
    notABackup: (name: string): string =>
      `“${name}” is not a file that this version of Tilepath has saved.`,
  },
};
