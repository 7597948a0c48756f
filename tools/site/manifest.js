// What lets a browser install the site as an app.

/** @param {{ size: number, url: string }[]} icons */
export function manifest(icons) {
  return JSON.stringify({
    name: "Mazes & Ladders",
    short_name: "Mazes",
    description: "Make, share, print and understand mazes and word ladders.",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#f6f1e7",
    theme_color: "#f6f1e7",
    icons: icons.map(({ size, url }) => ({
      src: url,
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  });
}
