// Installs the service worker, and offers a new release when one is ready.
import { t } from "../i18n/index.js";
import { notify } from "./notices.js";

/** @param {() => Promise<void>} saveWork */
export async function workOffline(saveWork) {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
  let hasController = serviceWorker.controller !== null;
  // Every open tab moves to the new release together, since the old files are gone.
  serviceWorker.addEventListener("controllerchange", () => {
    if (hasController) saveWork().finally(() => location.reload());
    hasController = true;
  });
  const offer = () => {
    if (!registration.waiting || !serviceWorker.controller) return;
    notify(t("update.ready"), { label: t("update.reload"), run: () => registration.waiting?.postMessage("activate") });
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
}
