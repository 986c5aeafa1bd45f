// Chooses between the graphics card and the processor for a canvas, and shows the frames that the processor draws.

/** What a driver calls itself when it has no card, and draws far more slowly than the arcade can by itself. */
const EMULATORS = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const MAX_TEXTURE_SIZE = 0x0d33;
const SHADING_LANGUAGE_VERSION = 0x8b8c;

/** @returns {boolean} */
function hasCard() {
  // A canvas keeps the first kind of context that it is asked for, so the test is made on a spare one.
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const renderer = String(gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !EMULATORS.test(renderer);
}

/**
 * eframe reads the page's input, and does not start without a WebGL context. This one accepts every call and draws
 * nothing.
 *
 * @returns {object}
 */
function idleContext() {
  if (!("WebGL2RenderingContext" in globalThis)) Object.assign(globalThis, { WebGL2RenderingContext: class {} });
  /** @type {Record<number, string | number>} */
  const parameters = { [MAX_TEXTURE_SIZE]: 4096, [SHADING_LANGUAGE_VERSION]: "WebGL GLSL ES 3.00" };
  /** @type {Record<string | symbol, (name: number) => unknown>} */
  const answers = {
    getParameter: (name) => parameters[name] ?? "WebGL 2.0",
    getSupportedExtensions: () => [],
    getExtension: () => null,
    getError: () => 0,
    getAttribLocation: () => 0,
    getShaderParameter: () => true,
    getProgramParameter: () => true,
  };
  const anything = () => ({});
  return new Proxy(Object.create(WebGL2RenderingContext.prototype), { get: (_, name) => answers[name] ?? anything });
}

/** A canvas that shows frames which have been drawn in memory. */
export class Screen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    Object.assign(canvas, { getContext: idleContext });
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes Red, green, blue and alpha, row by row.
   * @param {number} width
   * @returns {void}
   */
  show(bytes, width) {
    const colours = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
    this.context.putImageData(new ImageData(colours, width), 0, 0);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Screen | undefined} Nothing if a graphics card is to draw on the canvas.
 */
export function screenFor(canvas) {
  // eframe gets this same context when it asks for one.
  if (hasCard() && canvas.getContext("webgl2", { alpha: false, depth: false })) return undefined;
  return new Screen(canvas);
}
