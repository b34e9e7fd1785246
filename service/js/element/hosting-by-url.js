// `#hosting` for embed.js, page.js and standalone.js, which find the other engines and the service
// beside their own URL.

/** The service to ask when the element names none. A script read from disk has no service. */
export const DEFAULT_SERVER = import.meta.url.startsWith("http")
  ? new URL(".", import.meta.url).href
  : null;

/**
 * Loads a game's engine. The promise is rejected if its file is not beside this script. Browsers
 * remember an import that failed, so each try after a failure has a URL of its own. The
 * engine's URL keeps this script's query, which names the page's build.
 */
export async function importEngine(game, failures) {
  const url = new URL(`engine-${game}.js`, import.meta.url);
  url.search = new URL(import.meta.url).search;
  if (failures) url.searchParams.set("retry", failures);
  return import(url.href);
}
