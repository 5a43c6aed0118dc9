// The `?embed` address: one <curl-maze> that fills the frame, and shows the link after the `#`.
import { listen } from "../input/listen.js";

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} notStarted
 */
export async function wrapElement(root, notStarted) {
  // This address is taken from the bundle, in app/.
  await import(new URL("../element.js", import.meta.url).href);
  const element = document.createElement("curl-maze");
  const showLink = () => element.setAttribute("link", location.hash);
  showLink();
  listen(window, { hashchange: showLink });
  const isChinese = navigator.languages.find((tag) => /^(en|zh)/.test(tag))?.startsWith("zh");
  document.documentElement.lang = isChinese ? "zh-CN" : "en";
  root.appendChild(document.createElement("main")).append(element);
  root.classList.add("framed");
  notStarted.hidden = true;
  root.hidden = false;
}
