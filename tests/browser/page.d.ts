// What a page has besides the browser's own.

declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
declare namespace wasm_bindgen {
  function start(canvas: HTMLElement, module: WebAssembly.Module, workerScript: string): Promise<unknown>;
  function widgets(): string;
  /** Only in games.html. */
  function answer(question: string): string;
}

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}

/** The tests' own. */
interface Window {
  heard: string[];
  energy: number[];
  startedAt: number;
  frameTimes: number[];
}
