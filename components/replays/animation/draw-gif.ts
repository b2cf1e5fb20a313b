import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { palette as paints, tileColours } from "@/components/board/art/palette";
import { squaresOf, tileOf } from "@/components/board/art/squares";
import { CELL, cornerOf, layoutOf } from "@/components/board/geometry";
import { initialOf } from "@/components/board/tokens/token-art";
import type { GameFile } from "@/lib/contracts/game-file";
import { isAnimal } from "@/lib/contracts/tokens";
import { tokenPaints } from "@/tailwind.config";
import { type Frame, framesOf } from "./frames";

/** The drawings to film: the board without its numbers, and each seat's token, `TOKEN_BOX` units across. */
export type Artwork = { board: SVGSVGElement; tokens: SVGSVGElement[]; font: string; title: string; result: string };

export const GIF_WIDTH = 540;
export const TOKEN_BOX = 90;

const DELAYS = { first: 600, usual: 80, last: 3000 };
/** Beyond this, the squares' numbers would be specks. */
const MOST_NUMBERED = 400;
const UNCHANGED = 255;

async function imageOf(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}

/** Gives a function that paints one picture and returns its pixels. Text is painted here, as an image has no web fonts. */
async function painterOf(game: GameFile, art: Artwork): Promise<(frame: Frame, ended: boolean) => ImageData> {
  const layout = layoutOf(game.board.size);
  const { x, y, width, height } = layout.frame;
  const scale = GIF_WIDTH / width;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: GIF_WIDTH,
    height: Math.round(height * scale),
  });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("No canvas");
  const [board, tokens] = await Promise.all([imageOf(art.board), Promise.all(art.tokens.map(imageOf))]);
  pen.fillStyle = paints.frame;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  pen.drawImage(board, x, y, width, height);
  Object.assign(pen, {
    font: `600 27px ${art.font}`,
    fillStyle: paints.ink,
    lineWidth: 7,
    lineJoin: "round",
    direction: "ltr",
  });
  for (const square of game.board.size <= MOST_NUMBERED ? squaresOf(layout) : []) {
    const corner = cornerOf(layout, square);
    pen.strokeStyle = (square < game.board.size && tileColours[tileOf(layout, square)]) || paints.gold;
    pen.strokeText(String(square), corner.x + 8, corner.y + 30);
    pen.fillText(String(square), corner.x + 8, corner.y + 30);
  }
  const { start } = layout;
  const room = layout.columns * CELL - start.width - 30;
  Object.assign(pen, { font: `600 40px ${art.font}`, fillStyle: paints.paper, textAlign: "right" });
  if (room > 0) pen.fillText(art.title, layout.columns * CELL - 10, start.y + 52, room);
  const empty = pen.getImageData(0, 0, canvas.width, canvas.height);
  // On a large board, tokens grow so that they can still be followed.
  const zoom = Math.max(1.15, layout.columns / 10);
  pen.textAlign = "center";

  return (frame, ended) => {
    pen.putImageData(empty, 0, 0);
    for (const [seat, spot] of frame) {
      const [image, player] = [tokens[seat], game.seats[seat]];
      if (!image || !player) continue;
      const size = spot.scale * zoom;
      pen.drawImage(
        image,
        spot.x - (TOKEN_BOX * size) / 2,
        spot.y - (TOKEN_BOX * size) / 2,
        TOKEN_BOX * size,
        TOKEN_BOX * size,
      );
      Object.assign(pen, { font: `700 ${29 * size}px ${art.font}`, fillStyle: tokenPaints[player.token.colour].on });
      if (!isAnimal(player.token.shape)) pen.fillText(initialOf(player.name), spot.x, spot.y + 10 * size);
    }
    if (ended) {
      pen.fillStyle = paints.gold;
      pen.fillRect(x, y + height * 0.42, width, width * 0.16);
      Object.assign(pen, {
        font: `600 ${width * 0.085}px ${art.font}`,
        fillStyle: paints.ink,
        direction: document.dir || "ltr",
      });
      pen.fillText(art.result, x + width / 2, y + height * 0.42 + width * 0.11, width * 0.92);
    }
    return pen.getImageData(0, 0, canvas.width, canvas.height);
  };
}

/** The whole game as a GIF. It gives way to the page after each picture. */
export async function drawGif(
  game: GameFile,
  art: Artwork,
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<Blob> {
  const paint = await painterOf(game, art);
  const frames = framesOf(game);
  // One palette for all: a picture with every token in it has every colour.
  const everyone: Frame = new Map(
    game.seats.map(({ seat }) => [seat, { x: 50 + (seat % 8) * 20, y: 50 + seat * 3, scale: 1 }]),
  );
  const palette = quantize(paint(new Map([...everyone, ...(frames.at(-1) ?? [])]), false).data, UNCHANGED);
  const full = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, frame] of frames.entries()) {
    const last = index === frames.length - 1;
    const { data, width, height } = paint(frame, last);
    const pixels = applyPalette(data, palette);
    // What hasn't changed is left transparent, and so takes almost no room.
    const changes = pixels.map((colour, at) => (colour === before?.[at] ? UNCHANGED : colour));
    const delay = last ? DELAYS.last : before ? DELAYS.usual : DELAYS.first;
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : full,
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = pixels;
    report((index + 1) / frames.length);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
