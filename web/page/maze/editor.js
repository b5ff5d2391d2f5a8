// Drawing walls and moving the ends, by pointer or keyboard. A stroke shows at once, and is sent when it ends.

import { announce } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { cellAfterKey, nearestCell, placeOf, spokenCell } from "../ui/cells.js";
import { choice } from "../ui/controls.js";
import { createPicture } from "./picture.js";

/** @import { Maze, MazeEdit, Size } from "../engine/protocol.js" */
/** @typedef {{tool: string, cells: number[]}} Stroke */

/**
 * @param {AbortSignal} signal
 * @param {(edit: Omit<MazeEdit, "id">) => void} commit
 */
export function createEditor(signal, commit) {
  const attributes = { tabindex: 0, role: "application", "aria-label": say.maze_editor() };
  const picture = createPicture(signal, attributes);
  const { canvas } = picture;
  const tools = choice(say.tool(), [
    { value: "build", content: say.wall() },
    { value: "clear", content: say.erase() },
    { value: "start", content: `○ ${say.start()}` },
    { value: "goal", content: `◆ ${say.finish()}` },
  ]);
  /** @type {Maze | undefined} */
  let maze;
  /** @type {number[]} */
  let path = [];
  /** @type {Stroke | undefined} */
  let stroke;
  let cursor = 0;

  /**
   * @param {Maze} next
   * @param {number[]} corners
   */
  function show(next, corners) {
    if (String(next.size) !== String(maze?.size)) cursor = next.start;
    [maze, path] = [next, corners];
    draw();
  }

  function draw() {
    if (!maze) return;
    const scene = stroke ? { maze: preview(maze, stroke) } : { maze, path };
    picture.draw(canvas.matches(":focus-visible") ? { ...scene, cursor } : scene);
  }

  function finish() {
    if (!maze || !stroke) return;
    const { tool, cells } = stroke;
    [maze, path, stroke] = [preview(maze, stroke), [], undefined];
    commit({ [tool]: tool === "start" || tool === "goal" ? cells.at(-1) : cells });
    draw();
  }

  /**
   * An end under the pointer is dragged, whatever the tool.
   * @param {Maze} maze
   * @param {number} cell
   */
  function toolAt({ size, start, goal }, cell) {
    /** @param {number} end */
    const isNear = (end) => distance(size, cell, end) <= picture.markerRadius() * 1.5;
    return isNear(start) ? "start" : isNear(goal) ? "goal" : tools.value();
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!maze || event.button !== 0) return;
    cursor = picture.cellAt(event);
    stroke = { tool: toolAt(maze, cursor), cells: [cursor] };
    canvas.setPointerCapture(event.pointerId);
    draw();
  });
  canvas.addEventListener("pointermove", (event) => {
    const next = picture.cellAt(event);
    if (!maze || !stroke || next === cursor) return;
    stroke.cells.push(...cellsBetween(maze.size, cursor, next));
    cursor = next;
    draw();
  });
  canvas.addEventListener("lostpointercapture", finish);
  canvas.addEventListener("focus", draw);
  canvas.addEventListener("blur", draw);
  canvas.addEventListener("keydown", (event) => {
    if (!maze || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = cellAfterKey(maze.size, cursor, event.key);
    const tool = toolOfKey(event.key, maze.walls[cursor] === "1");
    if (next === undefined && !tool) return;
    event.preventDefault();
    cursor = next ?? cursor;
    if (tool) stroke = { tool, cells: [cursor] };
    finish();
    draw();
    announce(spokenCell(maze.size, cursor, contentOf(maze, cursor)));
  });

  return { canvas, tools: tools.element, show };
}

/**
 * @param {string} key
 * @param {boolean} isOnWall
 */
function toolOfKey(key, isOnWall) {
  const flip = isOnWall ? "clear" : "build";
  return { " ": flip, enter: flip, s: "start", g: "goal" }[key.toLowerCase()];
}

/**
 * @param {Maze} maze
 * @param {number} cell
 */
function contentOf({ start, goal, walls }, cell) {
  const ground = walls[cell] === "1" ? say.wall() : say.floor();
  if (cell === start) return say.also(ground, say.start());
  return cell === goal ? say.also(ground, say.finish()) : ground;
}

/**
 * @param {Maze} maze
 * @param {Stroke} stroke
 * @returns {Maze}
 */
function preview(maze, { tool, cells }) {
  if (tool === "start" || tool === "goal") return { ...maze, [tool]: cells.at(-1) };
  const walls = new TextEncoder().encode(maze.walls);
  for (const cell of cells) walls[cell] = (tool === "build" ? "1" : "0").charCodeAt(0);
  return { ...maze, walls: new TextDecoder().decode(walls) };
}

/**
 * @param {Size} size
 * @param {number} from
 * @param {number} to
 */
function distance(size, from, to) {
  const [[fromRow, fromCol], [row, col]] = [placeOf(size, from), placeOf(size, to)];
  return Math.hypot(row - fromRow, col - fromCol);
}

/**
 * The cells after `from` on the way to `to`, each beside the last, so that a quick stroke has no gaps.
 * @param {Size} size
 * @param {number} from
 * @param {number} to
 */
function cellsBetween(size, from, to) {
  const [[fromRow, fromCol], [row, col]] = [placeOf(size, from), placeOf(size, to)];
  const [down, across] = [Math.abs(row - fromRow), Math.abs(col - fromCol)];
  return Array.from({ length: down + across }, (_, index) => {
    const rows = Math.round(((index + 1) * down) / (down + across));
    const cols = index + 1 - rows;
    return nearestCell(
      size,
      fromRow + rows * Math.sign(row - fromRow),
      fromCol + cols * Math.sign(col - fromCol),
    );
  });
}
