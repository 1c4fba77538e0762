const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The choice is a cookie, so that the server sends each page in the right theme and nothing flashes. */
export function mountThemeSwitch(): void {
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const announce = () => document.dispatchEvent(new Event("themechange"));
  systemIsDark.addEventListener("change", announce);
  document.getElementById("theme")?.addEventListener("click", () => {
    const isDark = root.dataset.theme === "system" ? systemIsDark.matches : root.dataset.theme === "dark";
    root.dataset.theme = isDark ? "light" : "dark";
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
    document.cookie = `theme=${root.dataset.theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    announce();
  });
}
