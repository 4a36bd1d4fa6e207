import { Camera } from "../boards/camera.js";
import { paint } from "../boards/paint.js";
import { paletteOf } from "../boards/palette.js";
import type { Overlay, Scene } from "../boards/scene.js";
import type { Point } from "../boards/tiling.js";

/** iOS draws nothing on a larger canvas. */
const LARGEST_SIDE = 4096;

/** A canvas that fills its parent and stays sharp at any pixel density. */
export class Surface {
  readonly canvas = document.createElement("canvas");
  readonly camera = new Camera();
  #size: Point = [0, 0];
  readonly #observer: ResizeObserver;
  /** All that the picture on the canvas depends on. Much else makes a viewer redraw. */
  #makings: unknown[] = [];
  #overlay: Overlay | undefined;

  constructor(resized: () => void) {
    this.#observer = new ResizeObserver(([entry]) => {
      this.#size = [entry?.contentRect.width ?? 0, entry?.contentRect.height ?? 0];
      resized();
    });
    this.#observer.observe(this.canvas);
    // A browser that is short of memory may wipe a canvas.
    this.canvas.addEventListener("contextrestored", () => {
      this.#makings = [];
      resized();
    });
  }

  /** A pointer's place on the canvas, even in a slide that is scaled by a transform. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [((clientX - left) * this.#size[0]) / width, ((clientY - top) * this.#size[1]) / height];
  }

  /** `aim` may move the camera once it has framed the board. */
  paint(scene: Scene, aim?: (camera: Camera) => void): Overlay | undefined {
    const { canvas } = this;
    const [width, height] = this.#size;
    const context = canvas.getContext("2d");
    if (!context || width === 0 || height === 0) return undefined;
    const density = Math.min(devicePixelRatio, LARGEST_SIDE / Math.max(width, height));
    const [across, down] = [Math.round(width * density), Math.round(height * density)];
    const camera = this.camera.frame(scene.board, width, height);
    aim?.(camera);
    const palette = paletteOf(canvas);
    const makings = [
      ...Object.values(scene),
      scene.cursor?.step,
      palette,
      across,
      down,
      camera.size,
      ...camera.toBoard([0, 0]),
    ];
    if (makings.every((part, index) => part === this.#makings[index])) return this.#overlay;
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    [this.#makings, this.#overlay] = [makings, paint(context, scene, camera, palette)];
    return this.#overlay;
  }

  dispose(): void {
    this.#observer.disconnect();
  }
}
