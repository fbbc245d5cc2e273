export const app = {
  title: "Tilepath: the sliding-tile puzzle",
  /** On the button that switches to this language. */
  languageName: "English",
  views: { label: "View", play: "Play", search: "Search" },
  dismiss: "Dismiss",
  notices: {
    damagedLink: "This link is damaged, so its puzzle could not be opened.",
    newerLink: "This link was made by a newer Tilepath, so its puzzle could not be opened.",
    damagedSave: "Your saved game could not be read, so this is a new one.",
    newerSave:
      "Your saved games are from a newer Tilepath. They are kept, and this game is not saved.",
    lostPhoto: "Your photo could not be kept in this browser.",
    noStorage: "This browser will not save your game, so a reload starts it again.",
  },
  share: {
    title: "Share",
    link: "Link",
    local:
      "This address is local, so others cannot open it. Send them the offline app, or put that file on a website.",
    snippet: "Embed in a page",
    snippetHelp: "Put the script beside your page, and paste these lines into it.",
    frame: "Embed where scripts are not allowed",
    copy: "Copy",
    copied: "Copied",
    copyRefused: "The browser refused. The text is selected: copy it yourself.",
    script: "Download the script",
    offlineApp: "Download the offline app",
  },
};
