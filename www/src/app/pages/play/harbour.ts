// The built-in picture: a harbour at sunset. The rays, rings and shifting hues leave no flat area,
// so that each piece differs from the others even on a 10×10 board.

/** The drawing is 100 units square. */
const PX_PER_UNIT = 12;
const SUN = { x: 57, y: 47 };
const HORIZON = 66;

type Paint = string | CanvasGradient;

export function drawHarbour(): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 100 * PX_PER_UNIT;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(PX_PER_UNIT, PX_PER_UNIT);

  const shape = (paint: Paint, path: string): void => {
    context.fillStyle = paint;
    context.fill(new Path2D(path));
  };
  const disc = (paint: Paint, x: number, y: number, radius: number): void =>
    shape(paint, `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0`);
  const blend = (line: [number, number, number, number], ...colours: string[]): Paint => {
    const gradient = context.createLinearGradient(...line);
    for (const [index, colour] of colours.entries()) {
      gradient.addColorStop(index / (colours.length - 1), colour);
    }
    return gradient;
  };

  // The sky, with its rays, sun, moon and stars.
  shape(
    blend([10, -5, 42, 70], "#1d2a6b", "#6b3f9e", "#e0608a", "#ffa35c", "#ffd98a"),
    "M0 0h100v100H0",
  );
  for (let ray = 0; ray < 18; ray++) {
    const tip = (turns: number): string =>
      `${SUN.x + 99 * Math.cos((turns * Math.PI) / 9)} ${SUN.y + 99 * Math.sin((turns * Math.PI) / 9)}`;
    shape("#ffffff14", `M${SUN.x} ${SUN.y}L${tip(ray + 0.2)} ${tip(ray + 0.7)}`);
  }
  for (const radius of [52, 38, 27, 19]) disc("#ffe2a01f", SUN.x, SUN.y, radius);
  disc(blend([0, 34, 0, 60], "#fffbe0", "#ffd25e"), SUN.x, SUN.y, 12.5);
  shape("#fff3cf", "M45 4a6.5 6.5 0 1 0 7 9 5.6 5.6 0 0 1-7-9");
  for (let star = 1; star < 22; star++) {
    const [x, y, r] = [
      (star * 61.8) % 100,
      1.5 + ((star ** 2 * 3.7) % 15),
      0.6 + (star % 3) * 0.45,
    ];
    shape(
      "#fff6dd",
      `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`,
    );
  }

  // Clouds, birds, a kite and a balloon.
  shape(
    "#ffe4dc",
    "M68 24a3 3 0 0 1 3-5 6 6 0 0 1 11-3 5 5 0 0 1 8 2 3 3 0 0 1 3 6zM82 29a2 2 0 0 1 2-2 3 3 0 0 1 6-.5 2 2 0 0 1 3 2.5z",
  );
  shape("#ffd0c4", "M28 43a2.5 2.5 0 0 1 2-4 4.5 4.5 0 0 1 8-2 3.5 3.5 0 0 1 5 2 2 2 0 0 1 1 4z");
  for (const place of ["50 26", "59 21", "66 33", "56 44", "73 49", "5 36"]) {
    shape("#3a2458", `M${place}q-2-3-4-1 2-.6 4 2.2 2-2.8 4-2.2-2-2-4 1`);
  }
  shape("#ffc93c", "M37 20l3.5 3.5L36 30l-3-7");
  shape("#18b5a4", "M37 20l-.5 3.3 4 .2M33 23l3.5.3L36 30q1 3-2 5 2-2 1.6-5");
  shape("#40284a", "M15.5 32l2 5h3l2-5h-.5l-2 4.6h-2L16 32");
  shape("#8a4b2a", "M16.8 36h4.4l-.6 3.4h-3.2");
  for (const [width, colour] of [
    [12, "#ff5d5d"],
    [9, "#fff1d0"],
    [5.5, "#18b5a4"],
    [2, "#ffc93c"],
  ] as const) {
    const neck = width * 0.3;
    shape(
      colour,
      `M19 7C${19 + width * 1.2} 7 ${19 + width * 1.25} 22 ${19 + neck} 32h${-2 * neck}C${19 - width * 1.25} 22 ${19 - width * 1.2} 7 19 7`,
    );
  }

  // Mountains, and the sea with the sun's path on it.
  shape(
    blend([0, 44, 0, 66], "#8a4f9e", "#d9708a"),
    "M0 55l12-11 10 9 6-4 15 11 8-3 13 7 12-8 10 3 14-9v20H0",
  );
  shape("#fde8ee", "M12 44l5.5 5-3.5-.8-2 2.3-2-2.2-3.4.7");
  shape(blend([0, 52, 30, 70], "#33307a", "#6c4494"), "M0 60l6-4 9 5 9-5 12 7 14 4H0");
  shape(blend([60, HORIZON, 45, 102], "#4cc7c0", "#1585a8", "#15397c"), `M0 ${HORIZON}h100v40H0`);
  for (let wave = 0; wave < 40; wave++) {
    const [x, y] = [((wave * 38.2) % 104) - 4, HORIZON + 2 + wave * 0.8];
    shape("#ffffff47", `M${x} ${y}q2-1.4 4 0t4 0q-2 2.2-4 .5T${x} ${y}`);
  }
  for (let glint = 0; glint < 7; glint++) {
    const [width, y] = [20 - glint * 2.6, HORIZON + 1 + glint * 3];
    shape(
      "#ffe9a6",
      `M${SUN.x - width / 2 + (glint % 2) * 2 - 1} ${y}h${width}a.6 .6 0 0 1 0 1.2h${-width}a.6 .6 0 0 1 0-1.2`,
    );
  }

  // Sailing boats and a fish.
  shape("#fffaf0", "M74 60.5l3 6h-3M73.4 62v4.5H71");
  shape("#2a1e45", "M70.5 67h7l-1.5 1.5h-4");
  shape("#fffaf0", "M24 60q9 10 11 23H24");
  shape("#ffc93c", "M22.6 63v20H11q8-8 11.6-20");
  shape("#2a1e45", "M22.8 58h1v27h-1");
  shape("#e8474c", "M9 84.5h29q-2 6-7 6.5H15q-4-1-6-6.5M23.8 58l5 1.3-5 1.5");
  shape("#fffaf0", "M9.8 86.3h27.4l-.5 1H10.4");
  shape("#ff9440", "M45 94q5-6 11-1l4-3-.6 4 1.6 3.5-5-2q-6 4-11-1.5");
  disc("#2a1e45", 48, 93.4, 0.6);

  // The lighthouse on its headland.
  shape(blend([62, 0, 85, 0], "#fff8c800", "#fff8c8d0"), "M85 40l15-8v15zL62 33v14");
  shape("#fffaf0", "M81.5 44h7L91 78H79");
  shape("#e8474c", "M81.1 50h7.8l.4 6h-8.6M80.2 62h9.6l.4 6H79.8M80.5 37.5L85 32l4.5 5.5");
  shape("#ffd84d", "M82 37.5h6V43h-6");
  shape("#2a1e45", "M80 42.6h10v1.6H80M84.7 37.5h.6V43h-.6M83.5 78v-4a1.5 1.5 0 0 1 3 0v4");
  shape(blend([70, 100, 100, 76], "#241d4a", "#5a3a6e"), "M64 100l5-9 4-2 3-9 24-6v26");
  shape("#3fae6f", "M74 82q1-6 9-6t17-6v13q-5 3-10 0t-9 0-7-1");
  for (const [x, y] of [
    [80, 79.5],
    [93, 78],
    [96.5, 80.5],
  ])
    disc("#ffe680", x, y, 0.9);
  shape("#ffffff24", "M78 88l7-1-4 9-6 4zM92 90l8-3v9l-5 2");
  return canvas;
}
