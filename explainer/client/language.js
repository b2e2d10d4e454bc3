// The language that the person chose. It holds after Back, and on a later visit whose link names none.
import { memory, remember } from "./memory.js";

/** @param {string} name */
function recalled(name) {
  const lang = memory()[name];
  return typeof lang === "string" && lang ? lang : undefined;
}

/** @param {string} lang */
export const chooseLanguage = lang => remember({ language: lang, "tab.language": lang });

/** A link from outside wins over an earlier choice, for as long as this tab follows it. */
export function yieldToLink() {
  const named = new URLSearchParams(location.search).get("lang");
  if (named && tabLanguage() && named !== tabLanguage()) remember({ "tab.language": "" });
}

export const tabLanguage = () => recalled("tab.language");

/** For an address that names no language, the best first. */
export const languages = () => [recalled("language"), ...navigator.languages].filter(Boolean).join();

/** For words that are needed before Python has chosen. @param {string | null} named by the address */
export const bestLanguage = named =>
  [named, ...languages().split(",")]
    .map(tag => tag?.slice(0, 2).toLowerCase() ?? "")
    .find(tag => tag in window.explainerWords) ?? "en";
