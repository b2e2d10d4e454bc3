// KakaoTalk's own browser can't save a file, print or open a tab, so those taps go to the phone's browser.
import { say, word } from "./notices.js";

export const inKakaoTalk = /KAKAOTALK/i.test(navigator.userAgent);

/** @param {string} href */
export function openOutside(href) {
  say(word("outside"));
  location.href = `kakaotalk://web/openExternal?url=${encodeURIComponent(new URL(href, location.href).href)}`;
}
