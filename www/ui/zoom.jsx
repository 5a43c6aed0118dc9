import { t } from "../i18n/index.js";
import { ZOOM_STEP } from "../model/camera.js";
import { Button } from "./controls/button.jsx";

/** @import { BoardDocument } from "../model/document.js" */

/** @param {{ doc: BoardDocument }} props */
export function Zoom({ doc }) {
  const { camera } = doc;
  const isPanning = doc.tool === "pan";
  return (
    <fieldset class="zoom" aria-label={t("zoom")}>
      {doc.mode === "edit" && (
        <Button
          look="plain"
          icon="pan"
          label={t("tool.pan")}
          isPressed={isPanning}
          onClick={() => doc.chooseTool(isPanning ? "draw" : "pan")}
        />
      )}
      <Button
        look="plain"
        icon="minus"
        label={t("zoom.out")}
        isOff={camera.isFitted}
        onClick={() => camera.zoom(1 / ZOOM_STEP)}
      />
      <Button look="plain" icon="plus" label={t("zoom.in")} onClick={() => camera.zoom(ZOOM_STEP)} />
      <Button look="plain" icon="fit" label={t("zoom.fit")} isOff={camera.isFitted} onClick={() => camera.fit()} />
    </fieldset>
  );
}
