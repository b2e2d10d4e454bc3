// Streamlit Community Cloud shows an app in a frame, under this path. Anywhere else, none of this has any effect.
const FRAME_PATH = "/~/+/";

/** @param {URL} url */
export const outerAddress = url => url.href.replace(FRAME_PATH, "/");

/** @param {URL} url */
export function tellOuterPage(url) {
  if (parent === window) return;
  parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: url.search }, location.origin);
}
