import { css } from "lit";

/** From this width on, all the views stand side by side. */
export const WIDE = 1000;

/** The lab fills a height that the page gives it. Given none, it takes what the tree asks for. */
export const frameStyles = css`
  .frame { height: 100%; overflow: auto; }
  :host(:fullscreen) .frame { border-radius: 0; }
`;

export const workbenchStyles = css`
  :host { display: block; height: 100%; }
  .bench {
    position: relative;
    display: grid;
    grid-template: "boards" "rules" "tree" minmax(270px, 1fr) "caption" "playback" "tools" "lists" "method" / minmax(0, 1fr);
    gap: 8px 14px;
    min-height: 100%;
    outline: none;
  }

  .boards { grid-area: boards; display: grid; grid-template-columns: 1fr auto 1fr; width: min(100%, 200px); margin: 0 auto; }
  .boards .field { gap: 2px; align-content: start; min-width: 0; text-align: center; cursor: pointer; }
  .boards tilepath-board { --board-height: 112px; }
  .between { display: grid; place-items: center; align-content: start; color: var(--muted); }
  tilepath-rules[brief] { grid-area: rules; align-self: end; }
  .tools { grid-area: tools; display: flex; flex-wrap: wrap; justify-content: end; align-content: start; }
  .tools button:not(.square) { padding: 0 8px; font-weight: 500; }

  .tree { grid-area: tree; position: relative; overflow: hidden; border: 1px solid var(--line); border-radius: 14px; background: var(--raised); }
  .tree tilepath-tree { position: absolute; inset: 0; }
  .parity { padding: 14px; overflow: auto; }
  .rounds { position: absolute; top: 6px; right: 8px; display: flex; align-items: center; border: 1px solid var(--line); border-radius: var(--radius); background: var(--background); font-size: 14px; font-weight: 550; }

  .caption { grid-area: caption; display: flex; align-items: center; gap: 10px; min-height: 4.1em; padding: 0 4px; font-size: 14px; line-height: 1.35; }
  .caption p { flex: 1; overflow-wrap: anywhere; }
  .caption button { flex: none; }
  .solved p { font-weight: 600; }
  .cutoff p, .limit p, .unsolvable p { color: var(--warning); font-weight: 600; }
  tilepath-playback { grid-area: playback; }
  tilepath-playback select { padding: 0 2px 0 6px; }

  .lists { grid-area: lists; display: grid; grid-template: auto minmax(220px, 1fr) / 1fr 1fr; gap: 10px 6px; }
  .facts { display: grid; grid-template-columns: repeat(4, auto); justify-content: space-between; gap: 4px 6px; margin: 0; line-height: 1.25; }
  .facts dt { color: var(--muted); font-size: 12px; }
  .facts dd { margin: 0; font-weight: 650; }
  .facts sup { line-height: 0; }
  .lists .facts { grid-column: 1 / -1; padding: 0 4px; }
  .lists dd { font-size: 19px; }
  .method { grid-area: method; }

  @container (width < 620px) {
    .tools { gap: 4px; margin: 4px 0; }
    .tools .quiet { flex: 1 1 30%; border-color: var(--line); }
  }

  @container (min-width: 620px) {
    .bench {
      grid-template:
        "boards tools tools" auto
        "boards rules rules" auto
        "tree tree lists" minmax(440px, 1fr)
        "caption caption lists"
        "playback playback playback"
        "method method method" / 228px minmax(0, 1fr) 216px;
    }
    .boards { width: 100%; }
    .tools { font-size: clamp(13px, 1.9cqw, 15px); }
    .caption { font-size: 16px; }
    .lists { grid-template-rows: auto minmax(0, 1fr); }
    .lists .facts { grid-template-columns: 1fr 1fr; }
    .method { max-width: 420px; }
  }

  @container (min-width: ${WIDE}px) {
    .bench {
      grid-template:
        "boards rules tools tools" auto
        "boards tree tree lists" auto
        "method tree tree lists" minmax(0, 1fr)
        "method caption caption lists" auto
        "method playback playback playback" auto / 244px minmax(0, 1fr) auto 228px;
      height: 100%;
      min-height: 480px;
    }
    .tools { flex-wrap: nowrap; }
    .parity { contain: size; }
    .caption { min-height: 2.7em; font-size: 17px; }
    .method { overflow: auto; contain: size; contain-intrinsic-height: 480px; scrollbar-width: thin; }
  }
`;
