import { useTranslations } from "next-intl";
import type { ReactElement } from "react";

// The rlh unit came with Safari 16.4 and Chrome 111, and relative colours with Firefox 128: the oldest that can run the
// site. So CSS alone tells an older browser, whose script may not even parse. The notice has its own styles, since such
// a browser skips the layers of ours.
const STYLE = `.browser-notice{margin:0;padding:1rem;background:#fff3c4;color:#222;font:bold 1.1rem/1.4 sans-serif;text-align:center}
@supports (width:1rlh) and ((not (-moz-orient:inline)) or (color:rgb(from red r g b))){#old-browser{display:none}}`;

/** Says why the buttons would do nothing. */
export function BrowserNotice(): ReactElement {
  const t = useTranslations("site.browser");
  return (
    <>
      <style>{STYLE}</style>
      <p id="old-browser" className="browser-notice">
        {t("tooOld")}
      </p>
      <noscript>
        <p className="browser-notice">{t("noScript")}</p>
      </noscript>
    </>
  );
}
