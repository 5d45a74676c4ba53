/** The one set of the evening: a wall, a floor, a spotlight and curtains, 1920 by 1080. */

const times = (count: number) => Array.from({ length: count }, (_, n) => n);

const INK = { stroke: "#2a1b45", "stroke-width": 6, "stroke-linejoin": "round" } as const;

/** Spread by the golden angle, which looks random and never clumps. */
const SPARKLES = times(34).map((n) => {
  const [x, y] = [190 + (n * 0.618 % 1) * 1540, 90 + (n * 0.755 % 1) * 700];
  return {
    transform: `translate(${x} ${y}) scale(${0.7 + n % 4 * 0.25})`,
    opacity: n % 3 / 8 + 0.2,
  };
});

/** A game dresses it by setting `--wall` and `--wall-deep`. It is wider than any screen. */
export function Backdrop() {
  return (
    <svg class="tv-set" viewBox="0 0 1920 1080" aria-hidden="true">
      <radialGradient id="tv-wall" gradientUnits="userSpaceOnUse" cx="960" cy="450" r="1250">
        <stop class="lit" />
        <stop class="shaded" offset="1" />
      </radialGradient>
      <linearGradient id="tv-beam" x2="0" y2="1">
        <stop stop-color="#fff6cf" stop-opacity=".02" />
        <stop offset="1" stop-color="#fff6cf" stop-opacity=".17" />
      </linearGradient>
      <path d="M-1000-1000H2920V880H-1000z" fill="url(#tv-wall)" />
      <g fill="#fff" opacity=".03" transform="translate(960 470)">
        {times(24).map((n) => <path key={n} d="M0 0H1500v196z" transform={`rotate(${n * 15})`} />)}
      </g>
      {SPARKLES.map((sparkle, n) => (
        <path key={n} d="M0-9Q0 0 9 0Q0 0 0 9Q0 0-9 0Q0 0 0-9" fill="#ffdf70" {...sparkle} />
      ))}
      <path d="M-1000 880H2920V2080H-1000z" fill="#8a5535" />
      <path
        d={times(41).map((n) => `M${960 + (n - 20) * 110} 880l${(n - 20) * 240} 1200`).join("")}
        stroke="#6b3d27"
        stroke-width="3"
      />
      <path d="M-1000 880H2920v26H-1000z" fill="#2a1b45" opacity=".3" />
      <path d="M-1000 880H2920" {...INK} />
      <path d="M920 0h80L1720 960H200z" fill="url(#tv-beam)" />
      <ellipse cx="960" cy="960" rx="760" ry="46" fill="#ffe9a8" opacity=".26" />
    </svg>
  );
}

const DRAPE = (
  <>
    <path
      d="M-1000 0H130C124 260 96 480 40 610C70 720 80 860 84 940q-24 18-48 0q-30 18-60 0H-1000z"
      fill="#cf2f55"
    />
    <path
      d="M88 0C86 250 66 470 26 604M42 0C42 250 32 470 12 600M26 630C42 740 44 860 38 938"
      fill="none"
      stroke="#8f1c48"
      stroke-width="9"
    />
    <rect x="-14" y="592" width="74" height="30" rx="15" fill="#ffc531" />
  </>
);

export function Drapes() {
  return (
    <svg class="tv-set tv-drapes" viewBox="0 0 1920 1080" aria-hidden="true">
      <g {...INK}>
        {DRAPE}
        <g transform="translate(1920) scale(-1 1)">{DRAPE}</g>
        {times(16).map((n) => (
          <g key={n} transform={`translate(${(n - 4) * 240})`}>
            <path d="M0-1000V10Q120 76 240 10V-1000" fill="#e23d63" />
            <path d="M16 4Q120 56 224 4" fill="none" stroke="#ffc531" />
          </g>
        ))}
      </g>
    </svg>
  );
}

/** It opens as soon as it is put up, and is gone before a game's first move is due. */
export function Curtain() {
  return (
    <div class="tv-curtain" aria-hidden="true">
      <i />
      <i />
    </div>
  );
}
