// What `npm start` adds to the server: the site is built again whenever its page is asked for.
import { buildPage, releaseScript } from "./site.js";

/** @import { Middleware } from "../package/serve.js" */

/**
 * @param {string} site
 * @param {() => Promise<void>} buildModule
 * @returns {Middleware}
 */
export const liveSite = (site, buildModule) => async (request, response, next) => {
  const path = request.url?.replace(/\?.*/, "");
  try {
    if (path === "/pkg/release.js") {
      response.writeHead(200, { "Content-Type": "text/javascript", "Cache-Control": "no-store" });
      return void response.end(releaseScript(site, { isLive: true }));
    }
    if (path === "/" || path === "/index.html") {
      await buildModule();
      await buildPage(site);
    }
    next();
  } catch (error) {
    response.writeHead(500, { "Content-Type": "text/plain; charset=utf-8" });
    response.end(error instanceof Error ? error.message : String(error));
  }
};
