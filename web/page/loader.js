// Unpacks the program that is further down the page, and starts it. Until then it shows how far it has got.
"use strict";

(() => {
  const WORDS = {
    en: {
      loading: "Loading…",
      starting: "Starting…",
      cutShort: "This page is damaged or cut short. Ask for it again.",
      oldBrowser: "This browser is too old for the game. Update it, or try another.",
      noWebGl: "The game needs WebGL, which this browser lacks or has switched off. Turn on hardware acceleration in its settings, or try another browser.",
      failed: "The program has stopped through a fault of its own. Reload the page, and the editor will offer your unsaved work.",
    },
    ru: {
      loading: "Загрузка…",
      starting: "Запуск…",
      cutShort: "Страница повреждена или обрывается. Попросите прислать её ещё раз.",
      oldBrowser: "Этот браузер слишком стар для игры. Обновите его или возьмите другой.",
      noWebGl: "Игре нужен WebGL, а в этом браузере его нет или он выключен. Включите в настройках аппаратное ускорение или возьмите другой браузер.",
      failed: "Программа остановилась из-за собственной ошибки. Перезагрузите страницу, и редактор предложит восстановить несохранённую работу.",
    },
  };
  const language = navigator.language.startsWith("ru") ? "ru" : "en";
  const words = WORDS[language];

  /** A worker is given the compiled program first, and then one task at a time. */
  const WORKER = `
    onmessage = ({ data }) =>
      data instanceof WebAssembly.Module ? wasm_bindgen.initSync({ module: data }) : wasm_bindgen.work(data);`;

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @param {string} name */
  const slot = (name) => element(`tanchiki-${name}`).textContent ?? "";

  /** @param {string} text */
  function stop(text) {
    element("status").textContent = text;
    element("progress").hidden = true;
    element("cover").hidden = false;
  }

  /** @param {string} base64 */
  function bytesOf(base64) {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  }

  async function compile() {
    const packed = new Response(bytesOf(slot("program"))).body;
    const unpacked = packed?.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "content-type": "application/wasm" } }));
  }

  function hasWebGl() {
    const canvas = document.createElement("canvas");
    return Boolean(canvas.getContext("webgl2") ?? canvas.getContext("webgl"));
  }

  async function start() {
    if (!element("end")) return stop(words.cutShort);
    if (!("WebAssembly" in window && "DecompressionStream" in window)) return stop(words.oldBrowser);
    element("status").textContent = words.starting;
    const compiled = compile();
    document.head.append(Object.assign(document.createElement("script"), { text: slot("glue") }));
    const module = await compiled.catch((error) =>
      stop(error instanceof WebAssembly.CompileError ? `${words.oldBrowser} (${error.message})` : words.cutShort),
    );
    if (!module) return;
    try {
      await wasm_bindgen({ module_or_path: module });
      await wasm_bindgen.start(element("canvas"), module, slot("glue") + WORKER);
    } catch (error) {
      return stop(hasWebGl() ? `${words.failed} (${error})` : words.noWebGl);
    }
    addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stop(words.failed));
    element("cover").hidden = true;
    element("canvas").focus();
  }

  document.documentElement.lang = language;
  element("status").textContent = words.loading;
  addEventListener("DOMContentLoaded", start);
})();
