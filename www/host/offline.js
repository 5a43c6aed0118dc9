// Installs the service worker, and offers a new release when one is ready.
import { listen } from "../input/listen.js";

/** @import { Notices } from "../model/notices.js" */

/** @param {Notices} notices */
export async function workOffline(notices) {
  const { serviceWorker } = navigator;
  let hasController = serviceWorker.controller !== null;
  // Every open tab moves to the new release together, since the old files are gone. Each saves as it goes.
  listen(serviceWorker, {
    controllerchange() {
      if (hasController) location.reload();
      hasController = true;
    },
  });
  const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
  function offer() {
    if (!registration.waiting || !serviceWorker.controller) return;
    notices.tell(["update.ready"], {
      label: "update.reload",
      run: () => registration.waiting?.postMessage("activate"),
    });
  }
  const follow = () => registration.installing && listen(registration.installing, { statechange: offer });
  listen(registration, { updatefound: follow });
  follow();
  offer();
}
