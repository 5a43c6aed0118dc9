// The toast, and the line that only screen readers hear. An open dialog has its own, since all that
// is outside it can be neither clicked nor heard.
import { useEffect } from "preact/hooks";
import { useShell } from "../parts/shell.js";
import { describeNotice, t } from "../words/index.js";
import { Button } from "./button.jsx";

const TOAST_MS = 8000;

export function Messages() {
  const { notices, announcement } = useShell();
  const notice = notices.current;
  useEffect(() => {
    const timer = notice && !notice.isLasting ? setTimeout(() => notices.dismiss(), TOAST_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <>
      <p class="unseen announcer" aria-live="polite">
        {announcement()}
      </p>
      <div class="toast" role="alert">
        {notice && (
          <>
            <span>{describeNotice(notice)}</span>
            {notice.action && (
              <Button look="primary" onClick={notice.action.run}>
                {t(notice.action.label)}
              </Button>
            )}
            <Button look="plain" icon="close" label={t("dismiss")} onClick={() => notices.dismiss()} />
          </>
        )}
      </div>
    </>
  );
}
