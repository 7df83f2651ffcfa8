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

  /** Those of RFC 1924, but for a comma in place of the sign “less than”. */
  const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;,=>?@^_`{|}~";

  /** @param {string} base85 */
  function bytesOf(base85) {
    const values = new Uint8Array(128);
    for (let value = 0; value < DIGITS.length; value++) values[DIGITS.charCodeAt(value)] = value;
    const digits = new TextEncoder().encode(`${base85.replace(/\s/g, "")}~~~~`);
    const words = new DataView(new ArrayBuffer(4 * Math.floor(digits.length / 5)));
    for (let at = 0, word = 0; word < words.byteLength; word += 4) {
      let number = 0;
      for (const end = at + 5; at < end; at++) number = 85 * number + values[digits[at]];
      words.setUint32(word, number);
    }
    return new Uint8Array(words.buffer, 0, Math.floor((4 * (digits.length - 4)) / 5));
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
